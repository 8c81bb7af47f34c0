"""An embeddings endpoint, asked like a chat model so that it is retried and journalled alike."""

import json
from collections.abc import Collection, Sequence
from typing import Any

from pydantic import BaseModel, Field, FiniteFloat

from lmvlm.models.chat import ChatModel, Reply, Request
from lmvlm.models.client import OpenAIModel
from lmvlm.models.endpoint import Endpoint

BATCH = 32


class EmbeddingsEndpoint(Endpoint):
    pass


class _Vector(BaseModel):
    index: int = 0
    embedding: list[FiniteFloat] = Field(min_length=1)


class _Embeddings(BaseModel):
    data: list[_Vector]
    usage: dict[str, Any] | None = None


class OpenAIEmbedder(OpenAIModel):
    """An embeddings client: each message is a text, and the reply is the vectors as JSON."""

    def _body(self, request: Request, without: Collection[str] = ()) -> dict[str, Any]:
        return {}

    async def _post(self, request: Request, fields: dict[str, Any]) -> Any:
        return await self._client.embeddings.with_raw_response.create(
            model=self._model,
            input=[message["content"] for message in request.messages],
            encoding_format="float",
            extra_headers=self._headers(),
        )

    def _read(self, body: bytes, request: Request) -> Reply | None:
        answer = _Embeddings.model_validate_json(body)
        vectors = [each.embedding for each in sorted(answer.data, key=lambda each: each.index)]
        if len(vectors) != len(request.messages) or len(set(map(len, vectors))) > 1:
            return None
        text = json.dumps([[round(value, 5) for value in vector] for vector in vectors])
        tokens = (answer.usage or {}).get("prompt_tokens")
        return Reply(text=text, prompt_tokens=tokens, completion_tokens=0)


async def embed(embedder: ChatModel, texts: Sequence[str]) -> list[list[float]]:
    vectors = []
    for start in range(0, len(texts), BATCH):
        batch = texts[start : start + BATCH]
        request = Request(messages=[{"role": "user", "content": text} for text in batch])
        vectors += json.loads((await embedder.complete(request)).text)
    return vectors
