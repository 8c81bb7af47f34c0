// The rows of one run.
browse(kind.arrange?.(rows) ?? rows, kind);
