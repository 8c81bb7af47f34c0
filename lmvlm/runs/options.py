"""What a user may set for a check, validated before anything runs."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, PositiveInt, ValidationError

from lmvlm.errors import InputError


class Options(BaseModel):
    """None leaves the choice to the protocol or the kind of model."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, extra="forbid")

    method: Literal["blind", "paper"]
    trials: PositiveInt
    max_turns: Annotated[int, Field(ge=1, le=100)] | None
    all_trials: bool
    seed: int
    temperature: Annotated[float, Field(ge=0, le=2)] | None
    prompts: Path | None
    limit: PositiveInt | None
    concurrency: PositiveInt | None
    timeout: Annotated[float, Field(gt=0)] | None
    max_calls: Annotated[int, Field(ge=0)] | None
    max_tokens: PositiveInt | None

    @classmethod
    def of(cls, **values: object) -> Self:
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            problem = error.errors()[0]
            name = str(problem["loc"][0]).replace("_", "-")
            raise InputError(f"--{name} {problem['input']}: {problem['msg'].lower()}") from None
