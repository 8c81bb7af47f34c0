"""The rivals of cross-examination, from the paper and beyond."""
