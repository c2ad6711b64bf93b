"""What the JavaScript and Python finders share: patterns, names, syntax repair and search."""
