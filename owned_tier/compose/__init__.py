"""What more than one solver builds with: the catalog, styles, elements and queries."""
