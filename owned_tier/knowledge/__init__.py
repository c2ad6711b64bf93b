"""Loads and validates `cards/`, `rules/` and the reference data, and caches what is built."""

from owned_tier.knowledge.entries import Entry, Place, Problem
from owned_tier.knowledge.store import PACKAGED, Knowledge

__all__ = ["PACKAGED", "Entry", "Knowledge", "Place", "Problem"]
