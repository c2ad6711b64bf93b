"""Turns what a person typed into an Ask: prose, code, error, examples, language and kind."""

from owned_tier.reading.ask import Ask, ErrorReport, Snippet
from owned_tier.reading.reader import read_ask

__all__ = ["Ask", "ErrorReport", "Snippet", "read_ask"]
