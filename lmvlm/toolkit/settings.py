"""Declare settings, each of which becomes a flag and a Python argument."""

from lmvlm.config import (
    FileOptions,
    GateOptions,
    Group,
    Options,
    RecordOptions,
    RunOptions,
    TrialOptions,
    column_options,
    deciding,
    refuse_unknown,
    setting,
)
