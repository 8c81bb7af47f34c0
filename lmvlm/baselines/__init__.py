"""The rivals of cross-examination. Each is one kind of trial."""
