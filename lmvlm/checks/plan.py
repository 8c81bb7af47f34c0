"""What a check is held to, whatever its input: its settings, held-out questions and calibration."""

import hashlib
import logging

from lmvlm.checker import Checker
from lmvlm.errors import InputError
from lmvlm.evaluation.calibration import Calibration
from lmvlm.evaluation.labels import Labels
from lmvlm.methods.registry import METHODS
from lmvlm.readers.question_sets import SetReader, drawn
from lmvlm.readers.questions import Question, QuestionColumns
from lmvlm.records.findings import Settings

logger = logging.getLogger(__name__)


class CheckPlan:
    def __init__(self, checker: Checker) -> None:
        options, entry, names = checker.options, checker.entry, checker.pool.names
        self.checker, self.held_out = checker, _held_out(checker)
        fitted_on = repr([self.held_out, options.idk_k, options.idk_d]).encode()
        self.settings = Settings(
            method=options.method,
            examiner=names["examiner"],
            examinee=names["examinee"],
            **dict(entry.procedure(options)),
            prompts=checker.prompts.identity(*entry.prompt_folders),
            held_out=hashlib.sha256(fitted_on).hexdigest()[:12] if self.held_out else None,
        )
        self.calibration = Calibration.read(options.calibration) if options.calibration else None
        self.labels = Labels(options.labels) if options.labels else None
        version = checker.prompts.protocol_version
        self.mismatch = (
            self.calibration.mismatch(self.settings, version) if self.calibration else None
        )
        if self.mismatch:
            logger.warning("%s", self.mismatch)


def _held_out(checker: Checker) -> list[Question]:
    options = checker.options
    if options.held_out is None:
        if options.method == "ic-idk":
            raise InputError("--method ic-idk needs --held-out, a question set to demonstrate with")
        return []
    if not checker.entry.fits_on_held_out:
        fitted = (name for name, entry in METHODS.items() if entry.fits_on_held_out)
        raise InputError(f"--held-out is for --method {' or '.join(fitted)}")
    questions = SetReader(QuestionColumns(), progress=checker.progress).read(str(options.held_out))
    # From the far end, as `reproduce` takes them.
    return drawn(questions, options.seed)[::-1][: options.held_out_size]
