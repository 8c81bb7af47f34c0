"""Lorebooks, as a Character Card holds them and as SillyTavern exports them."""

import re
from typing import Annotated

from pydantic import AliasChoices, BaseModel, BeforeValidator, Field

from icrp_bridge.readers.macros import filled
from icrp_bridge.readers.stage.parts import Strings
from lmvlm.evidence.passages import Passage

_DECORATOR = re.compile(r"^@@+(\w*).*$", re.MULTILINE)


class Entry(BaseModel):
    content: str
    keys: Strings = Field([], validation_alias=AliasChoices("keys", "key"))
    secondary_keys: Strings = Field(
        [], validation_alias=AliasChoices("secondary_keys", "keysecondary")
    )
    enabled: bool = True
    disable: bool | None = None
    constant: bool | None = None

    @property
    def in_use(self) -> bool:
        barred = self._has("dont_activate") and not self._has("activate")
        return self.enabled and not self.disable and not barred

    @property
    def always(self) -> bool:
        """Whether it is in every prompt, whatever its keys."""
        return self.constant or self._has("activate")

    def passage(self, name: str, variables: dict[str, str] | None) -> Passage:
        text = filled(_DECORATOR.sub("", self.content), name, variables)
        return Passage(text=text, keywords=" ".join(self.keys + self.secondary_keys))

    def _has(self, decorator: str) -> bool:
        return decorator in _DECORATOR.findall(self.content)


def _in_order(entries: object) -> object:
    return list(entries.values()) if isinstance(entries, dict) else entries


class Lorebook(BaseModel):
    entries: Annotated[list[Entry], BeforeValidator(_in_order)] = []

    def passages(
        self, name: str, always: bool, variables: dict[str, str] | None = None
    ) -> list[Passage]:
        """The entries that are always in the prompt, or else those that a key calls up."""
        chosen = (each for each in self.entries if each.in_use and each.always == always)
        return [passage for each in chosen if (passage := each.passage(name, variables)).text]
