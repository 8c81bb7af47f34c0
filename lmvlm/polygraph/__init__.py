"""The polygraph: a proxy that cross-examines what a chat model says."""
