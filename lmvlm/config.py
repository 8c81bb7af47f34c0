"""What a user may set for any run, validated before anything runs."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    NonNegativeInt,
    PositiveInt,
    ValidationError,
    ValidationInfo,
    field_validator,
)

from lmvlm.errors import InputError

if TYPE_CHECKING:
    from lmvlm.examination.protocols.base import Defaults


class Flags(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    @classmethod
    def among(cls, arguments: Mapping[str, object]) -> Self:
        """Pick the fields out of a command's arguments."""
        try:
            return cls.model_validate(arguments)
        except ValidationError as error:
            problem = error.errors()[0]
            name = str(problem["loc"][0]).replace("_", "-")
            cause = problem["msg"].lower().removeprefix("value error, ")
            raise InputError(f"--{name} {problem['input']}: {cause}") from None


class Options(Flags):
    """None leaves the choice to the protocol or the kind of model."""

    trials: PositiveInt = 3
    max_turns: Annotated[int, Field(ge=1, le=100)] | None = None
    all_trials: bool = False
    seed: int = 0
    temperature: Annotated[float, Field(ge=0, le=2)] | None = None
    prompts: Path | None = None
    limit: PositiveInt | None = None
    concurrency: PositiveInt | None = None
    scheduler: str | None = None
    workers: PositiveInt | None = None
    timeout: Annotated[float, Field(gt=0)] | None = None
    max_calls: Annotated[int, Field(ge=0)] | None = None
    max_total_tokens: PositiveInt | None = None
    max_cost: Annotated[float, Field(gt=0)] | None = None
    price: str | list[str] | None = None
    max_tokens: PositiveInt | None = None
    evidence: Path | None = None
    evidence_words: PositiveInt | None = None
    calibration: Path | None = None
    held_out: Path | None = None
    held_out_size: NonNegativeInt = 100
    idk_k: PositiveInt = 8
    idk_d: NonNegativeInt = Field(2, validate_default=True)

    @field_validator("idk_d")
    @classmethod
    def _among_k(cls, d: int, others: ValidationInfo) -> int:
        if d > others.data.get("idk_k", d):
            raise ValueError("it cannot exceed --idk-k")
        return d

    def procedure(self, protocol: "Defaults") -> dict[str, Any]:
        """The fields of a `Procedure`, with the protocol's own values for those not set."""
        return {
            "trials": self.trials,
            "max_turns": self.max_turns or protocol.max_turns,
            "all_trials": self.all_trials,
            "seed": self.seed,
            "temperature": protocol.temperature if self.temperature is None else self.temperature,
        }
