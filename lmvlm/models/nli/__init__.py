"""The embedded NLI model, which says how the sentences of an answer stand to a context."""
