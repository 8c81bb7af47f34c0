"""Which model plays which role."""

from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager

from lmvlm.errors import InputError
from lmvlm.models.chat import ChatModel
from lmvlm.models.client import OpenAIModel
from lmvlm.models.embedded.model import EmbeddedModel
from lmvlm.models.embeddings import EmbeddingsEndpoint, OpenAIEmbedder
from lmvlm.models.endpoint import NEEDS_MODEL, Endpoint, find_key, find_url, is_local
from lmvlm.options import Options
from lmvlm.progress import Progress

ModelChoice = str | Endpoint | ChatModel

HOSTED_TIMEOUT, EMBEDDED_TIMEOUT = 120.0, 600.0
HOSTED_CONCURRENCY, EMBEDDED_CONCURRENCY = 8, 4


class Cast:
    def __init__(
        self, choices: Mapping[str, ModelChoice], options: Options, progress: Progress
    ) -> None:
        self._options, self._progress, self._roles = options, progress, len(choices)
        self._owned: dict[Endpoint, OpenAIModel | EmbeddedModel] = {}
        self.models = {role: self._model(choice) for role, choice in choices.items()}

    @property
    def embedded_roles(self) -> set[str]:
        return {role for role, model in self.models.items() if isinstance(model, EmbeddedModel)}

    @property
    def concurrency(self) -> int:
        return self._options.concurrency or (
            EMBEDDED_CONCURRENCY if self.embedded_roles else HOSTED_CONCURRENCY
        )

    @property
    def calls_in_flight(self) -> int:
        """The embedded server batches, so two trials of each claim go to it at once."""
        all_embedded = self.embedded_roles == set(self.models)
        return self.concurrency * (2 if all_embedded else 1)

    @property
    def clients(self) -> list[OpenAIModel]:
        return [model for model in self._owned.values() if isinstance(model, OpenAIModel)]

    @asynccontextmanager
    async def started(self) -> AsyncIterator[None]:
        """Start and stop our own models. A user's `ChatModel` is theirs to manage."""
        async with AsyncExitStack() as stack:
            for model in self._owned.values():
                await stack.enter_async_context(model)
            yield

    def _model(self, choice: object) -> ChatModel:
        if isinstance(choice, str):
            choice = Endpoint(choice)
        if isinstance(choice, Endpoint):
            if choice not in self._owned:  # Two roles on one model share its server and limits.
                self._owned[choice] = self._build(choice)
            return self._owned[choice]
        if isinstance(choice, ChatModel):
            return choice
        raise InputError(
            "a model is a name, an Endpoint, or a ChatModel (an object with `name` and an async "
            f"`complete`), not a {type(choice).__name__}"
        )

    def _build(self, endpoint: Endpoint) -> OpenAIModel | EmbeddedModel:
        timeout, max_tokens = self._options.timeout, self._options.max_tokens
        if not is_local(endpoint.model):
            client = OpenAIEmbedder if isinstance(endpoint, EmbeddingsEndpoint) else OpenAIModel
            return client(
                endpoint.model,
                find_url(endpoint),
                find_key(endpoint),
                timeout=timeout or HOSTED_TIMEOUT,
                max_tokens=max_tokens,
            )
        if endpoint.base_url or endpoint.api_key_env:
            raise InputError(NEEDS_MODEL)
        return EmbeddedModel(
            endpoint.model,
            timeout=timeout or EMBEDDED_TIMEOUT,
            max_tokens=max_tokens,
            progress=self._progress,
            roles=self._roles,
        )
