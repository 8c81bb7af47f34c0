"""How well verdicts match labels."""
