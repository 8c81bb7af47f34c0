"""Hold sentences against passages, and cross-examine what stays in doubt."""

from lmvlm.engine import Engine
from lmvlm.evidence.passages import Passage
from lmvlm.evidence.reader import WHOLE
from lmvlm.evidence.search import Index
from lmvlm.evidence.sources import Finder, fixed
from lmvlm.evidence.verifier import Verifier
from lmvlm.inputs.text.blocks import blocks
from lmvlm.inputs.text.parts import parts
from lmvlm.inputs.text.sentences import sentences
from lmvlm.methods.parsing.questions import first_question
from lmvlm.methods.protocols import against_record
from lmvlm.methods.protocols.against_record import Author
from lmvlm.methods.rulings import finding_of
from lmvlm.records.findings import Claim, Finding, Procedure, Reading, Standing
from lmvlm.support.language import may_be_english
