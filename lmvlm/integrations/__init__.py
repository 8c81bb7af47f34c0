"""Plug-ins for evaluation harnesses. Each module needs its harness to be installed."""
