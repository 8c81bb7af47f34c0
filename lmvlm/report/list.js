// The rows of one run.
browse(kind.arrange?.(stored("rows")) ?? stored("rows"), kind);
