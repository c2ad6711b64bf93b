"""Trees, scopes and text edits, and the facts of each language."""
