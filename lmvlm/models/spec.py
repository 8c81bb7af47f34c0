"""All that is needed to start one of our own models, here or on a cluster's worker."""

from dataclasses import dataclass, field

from lmvlm.errors import InputError
from lmvlm.models.client import OpenAIModel
from lmvlm.models.embedded.model import EmbeddedModel
from lmvlm.models.embeddings import EmbeddingsEndpoint, OpenAIEmbedder
from lmvlm.models.endpoint import NEEDS_MODEL, Endpoint, Entailer, find_key, find_url, is_embedded
from lmvlm.models.entailment.model import EntailmentModel
from lmvlm.support.progress import Progress, unwatched

HOSTED_TIMEOUT, EMBEDDED_TIMEOUT = 120.0, 600.0


@dataclass(frozen=True)
class ModelSpec:
    """Describes a model. It holds the name of a key's variable, as a worker has its own keys."""

    endpoint: Endpoint
    timeout: float | None
    max_tokens: int | None
    roles: int
    lent_key: str | None = field(default=None, repr=False)
    """A chat client's own, for a server to which we have no key."""

    def build(
        self, progress: Progress = unwatched, keyed: bool = True
    ) -> OpenAIModel | EmbeddedModel | EntailmentModel:
        endpoint = self.endpoint
        if isinstance(endpoint, Entailer):
            return EntailmentModel(endpoint.model, progress)
        if not is_embedded(endpoint):
            client = OpenAIEmbedder if isinstance(endpoint, EmbeddingsEndpoint) else OpenAIModel
            return client(
                endpoint.model,
                find_url(endpoint),
                (find_key(endpoint) or self.lent_key) if keyed else None,
                timeout=self.timeout or HOSTED_TIMEOUT,
                max_tokens=self.max_tokens,
            )
        if endpoint.base_url or endpoint.api_key_env:
            raise InputError(NEEDS_MODEL)
        return EmbeddedModel(
            endpoint.model,
            timeout=self.timeout or EMBEDDED_TIMEOUT,
            max_tokens=self.max_tokens,
            progress=progress,
            roles=self.roles,
        )
