"""Which model plays which role."""

from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager

from lmvlm.config import Options
from lmvlm.errors import InputError
from lmvlm.models.chat import ChatModel
from lmvlm.models.client import OpenAIModel
from lmvlm.models.cluster import Cluster, ClusterModel
from lmvlm.models.embedded.model import EmbeddedModel
from lmvlm.models.endpoint import Endpoint, is_local
from lmvlm.models.spec import ModelSpec
from lmvlm.support.progress import Progress

ModelChoice = str | Endpoint | ChatModel

HOSTED_CONCURRENCY, EMBEDDED_CONCURRENCY = 8, 4


class ModelPool:
    def __init__(
        self, choices: Mapping[str, ModelChoice], options: Options, progress: Progress
    ) -> None:
        self._options, self._progress, self._roles = options, progress, len(choices)
        self._cluster = Cluster(options) if options.scheduler or options.workers else None
        self._owned: dict[Endpoint, OpenAIModel | EmbeddedModel | ClusterModel] = {}
        named = {r: Endpoint(c) if isinstance(c, str) else c for r, c in choices.items()}
        self.models = {role: self._model(choice) for role, choice in named.items()}
        self.embedded_roles = {
            role for role, c in named.items() if isinstance(c, Endpoint) and is_local(c.model)
        }

    @property
    def concurrency(self) -> int:
        usual = EMBEDDED_CONCURRENCY if self.embedded_roles else HOSTED_CONCURRENCY
        return self._options.concurrency or usual * (self._cluster.size if self._cluster else 1)

    def tasks_at_once(self, histories: bool) -> int:
        """A claim's two trials keep four histories. The embedded server has slots for ten.

        With more, it reads each history again at every turn.
        """
        crowded = histories and self.embedded_roles and not self._options.concurrency
        return self.concurrency // 2 if crowded else self.concurrency

    @property
    def calls_in_flight(self) -> int:
        """The embedded server batches, so two trials of each claim go to it at once."""
        all_embedded = self.embedded_roles == set(self.models)
        return self.concurrency * (2 if all_embedded else 1)

    @property
    def clients(self) -> list[OpenAIModel | ClusterModel]:
        return [model for model in self._owned.values() if not isinstance(model, EmbeddedModel)]

    @asynccontextmanager
    async def started(self) -> AsyncIterator[None]:
        """Start and stop our own models. A user's `ChatModel` is theirs to manage."""
        async with AsyncExitStack() as stack:
            if self._cluster:
                await stack.enter_async_context(self._cluster.joined())
            for model in self._owned.values():
                if not isinstance(model, ClusterModel):
                    await stack.enter_async_context(model)
            yield

    def _model(self, choice: object) -> ChatModel:
        if isinstance(choice, Endpoint):
            if choice not in self._owned:  # Two roles on one model share its server and limits.
                order = ModelSpec(
                    choice, self._options.timeout, self._options.max_tokens, self._roles
                )
                cluster = self._cluster
                model = ClusterModel(order, cluster) if cluster else order.build(self._progress)
                self._owned[choice] = model
            return self._owned[choice]
        if not isinstance(choice, ChatModel):
            raise InputError(
                "a model is a name, an Endpoint, or a ChatModel (an object with `name` and an "
                f"async `complete`), not a {type(choice).__name__}"
            )
        if self._cluster:
            raise InputError(f"a cluster cannot run the ChatModel {choice.name}; give an Endpoint")
        return choice
