"""English about tables, read into SQL. Shared by generate, modify and fix."""
