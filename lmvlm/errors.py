"""What can go wrong, told apart by what the caller should do about it."""

OBSOLETE_TRACING = ("LANGCHAIN_TRACING", "LANGCHAIN_HANDLER")
"""With tracing turned off, langchain-core raises if one of these variables is set."""


class LmvlmError(Exception):
    """The base of every error that lmvlm raises on purpose."""


class InputError(LmvlmError):
    """A file, setting or run folder cannot be used as given."""


class CallFailed(LmvlmError):
    """One call gave no usable reply. Its trial casts no vote, and the run goes on."""


class Refused(CallFailed):
    """The model or a content filter refused the call, and would again. The failure is final."""


class RunStopped(CallFailed):
    """No further call can succeed (a wrong key, no quota, a spent budget), so the run stops."""


class Unavailable(LmvlmError):
    """A baseline cannot be run on this server or with these items."""
