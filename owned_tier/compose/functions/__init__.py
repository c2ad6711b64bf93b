"""Composes a function from English: the catalog's entries and general steps, joined by type."""
