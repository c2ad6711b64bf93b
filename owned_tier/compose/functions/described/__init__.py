"""Entries made for one ask from what it spells out: rules for a text, characters, a layout."""
