"""Markup from words: what generating, modifying and fixing HTML share."""
