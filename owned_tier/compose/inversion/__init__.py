"""Derives the inverse of a function by undoing its steps, last first."""
