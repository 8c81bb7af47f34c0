"""The ways to weigh a claim against evidence."""
