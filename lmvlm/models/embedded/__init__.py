"""The embedded model. Only `model` runs in the caller; the rest is its child process."""
