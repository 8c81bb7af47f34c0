"""Files to characters and items."""
