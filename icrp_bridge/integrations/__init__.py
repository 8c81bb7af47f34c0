"""Plug-ins for evaluation harnesses, and the checker of one character that they share."""

from icrp_bridge.integrations.checker import CharacterChecker

__all__ = ["CharacterChecker"]
