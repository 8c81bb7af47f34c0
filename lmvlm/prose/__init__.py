"""Prose to self-contained claims."""
