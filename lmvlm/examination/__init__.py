"""Cross-examination: one graph, its protocols, reply parsing and the vote."""
