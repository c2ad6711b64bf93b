"""Runs repaired code on made-up inputs, to catch a repair that leaves it broken."""
