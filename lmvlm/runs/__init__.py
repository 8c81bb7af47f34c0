"""A run: its options, its call journal, its workers and its folder."""
