"""Files to rows, with problems reported by place."""
