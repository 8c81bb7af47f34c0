"""Files to rows, and text to sentences and claims."""
