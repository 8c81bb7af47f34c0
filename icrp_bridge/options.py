"""What a user may set for role-play, beyond the options of any run."""

from typing import Annotated

from pydantic import Field, PositiveInt

from icrp_bridge.records import Retrieval
from lmvlm.config import Flags


class RoleplayOptions(Flags):
    retrieval: Retrieval = "bm25"
    top_k: PositiveInt = 4
    evidence_words: PositiveInt | None = None
    until_scene: int | None = None
    min_faithfulness: Annotated[float, Field(ge=0, le=1)] | None = None
