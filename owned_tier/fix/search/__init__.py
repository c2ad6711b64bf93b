"""Repair by search: small edits, tried in the sandbox against what the asker expects."""
