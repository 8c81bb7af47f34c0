"""The parts from which `icrp_bridge` builds its own kind of run, and its only way into the engine.

The two packages are released together, so unlike `lmvlm.__all__` these names may change.
"""

from lmvlm import estimates
from lmvlm.blocking import blocking
from lmvlm.errors import CallFailed, InputError
from lmvlm.evidence.passages import Passage
from lmvlm.evidence.search import Index
from lmvlm.examination.against_record import AgainstRecord, usual_evidence
from lmvlm.examination.method import cross_examination
from lmvlm.examination.rulings import rule
from lmvlm.models.asking import Unreadable, ask_until_read, json_fields
from lmvlm.models.chat import ChatModel, Message, Reply, Request, seed_for
from lmvlm.models.embeddings import EmbeddingsEndpoint
from lmvlm.models.endpoint import Endpoint, is_local
from lmvlm.models.odds import first_word_odds
from lmvlm.models.vetting import without_thoughts
from lmvlm.options import Flags, Options
from lmvlm.progress import Progress, unwatched
from lmvlm.prompts import Prompt, fingerprint, load_prompts
from lmvlm.prose.sentences import Sentence, sentences
from lmvlm.prose.splitting import split
from lmvlm.readers.columns import Schema
from lmvlm.readers.documents import read_document, validated
from lmvlm.readers.formats import Entry
from lmvlm.readers.tables import Cells, Table, cell_text
from lmvlm.records import Claim, Outcome, Procedure, Record, Ruling, Turn
from lmvlm.report import phrases, terminal
from lmvlm.report.comparison import Change, Comparison, Side, paired
from lmvlm.report.page import embedded, templates
from lmvlm.runs.cast import ModelChoice
from lmvlm.runs.folder import in_folder, load, save
from lmvlm.runs.session import Session
from lmvlm.summary import Account

__all__ = [
    "Account",
    "AgainstRecord",
    "CallFailed",
    "Cells",
    "Change",
    "ChatModel",
    "Claim",
    "Comparison",
    "EmbeddingsEndpoint",
    "Endpoint",
    "Entry",
    "Flags",
    "Index",
    "InputError",
    "Message",
    "ModelChoice",
    "Options",
    "Outcome",
    "Passage",
    "Procedure",
    "Progress",
    "Prompt",
    "Record",
    "Reply",
    "Request",
    "Ruling",
    "Schema",
    "Sentence",
    "Session",
    "Side",
    "Table",
    "Turn",
    "Unreadable",
    "ask_until_read",
    "blocking",
    "cell_text",
    "cross_examination",
    "embedded",
    "estimates",
    "fingerprint",
    "first_word_odds",
    "in_folder",
    "is_local",
    "json_fields",
    "load",
    "load_prompts",
    "paired",
    "phrases",
    "read_document",
    "rule",
    "save",
    "seed_for",
    "sentences",
    "split",
    "templates",
    "terminal",
    "unwatched",
    "usual_evidence",
    "validated",
    "without_thoughts",
]
