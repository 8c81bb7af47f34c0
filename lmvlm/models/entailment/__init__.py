"""The embedded entailment model, which says whether one text follows from another."""
