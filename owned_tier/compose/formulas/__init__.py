"""Arithmetic and conditions that are stated in words."""
