"""Choose a model, prompt it and read its reply."""

from lmvlm.models.asking import Unreadable, ask_until_read, json_fields
from lmvlm.models.chat import seed_for
from lmvlm.models.embeddings import Embedder, EmbeddingsEndpoint
from lmvlm.models.endpoint import is_local
from lmvlm.models.odds import first_word, first_word_odds, log_odds, probability_of
from lmvlm.models.pool import ModelChoice
from lmvlm.models.prompts import Prompt
