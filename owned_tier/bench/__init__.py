"""Suites, contestants, graders, run records and reports."""
