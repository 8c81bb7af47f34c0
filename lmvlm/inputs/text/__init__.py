"""Text to self-contained claims, each with its place in the text."""
