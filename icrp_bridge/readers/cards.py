"""Character Card V2 and V3, as JSON, with the lorebook."""

import re
from typing import Literal

from pydantic import BaseModel

from icrp_bridge.readers.stage.parts import Strings, Text
from icrp_bridge.story import Character
from lmvlm.evidence.passages import Passage

_CHARACTER = re.compile(r"\{\{char\}\}|<bot>|<char>", re.IGNORECASE)
_USER = re.compile(r"\{\{user\}\}|<user>", re.IGNORECASE)
# V3's decorators and comments are for the chat program, not for the model.
_UNSEEN = re.compile(r"^@@.*$|\{\{(?://|comment:|hidden_key:).*?\}\}", re.MULTILINE)
_EXAMPLE = re.compile(
    r"^\s*(?:\{\{char\}\}|<bot>|<char>):(.*?)(?=^\s*(?:\{\{\w+\}\}:|<\w+>)|\Z)",
    re.IGNORECASE | re.MULTILINE | re.DOTALL,
)


class _Entry(BaseModel):
    content: str
    keys: Strings = []
    secondary_keys: Strings = []
    enabled: bool = True
    constant: bool | None = None


class _Lorebook(BaseModel):
    entries: list[_Entry] = []


class _Data(BaseModel):
    name: Text
    nickname: str | None = None
    description: str | None = None
    personality: str | None = None
    scenario: str | None = None
    first_mes: str | None = None
    mes_example: str | None = None
    character_book: _Lorebook | None = None


class Card(BaseModel):
    spec: Literal["chara_card_v2", "chara_card_v3"]
    data: _Data

    def character(self) -> Character:
        data = self.data
        name = data.nickname or data.name

        def filled(*texts: str | None) -> list[str]:
            named = (_CHARACTER.sub(lambda _: name, _UNSEEN.sub("", text or "")) for text in texts)
            return [_USER.sub("the listener", text).strip() for text in named if text.strip()]

        entries = [each for each in (data.character_book or _Lorebook()).entries if each.enabled]
        always = [entry.content for entry in entries if entry.constant]
        samples = re.sub(rf"(?m)^{re.escape(name)}:", "{{char}}:", data.mes_example or "")
        return Character(
            name=name,
            persona=filled(data.description, data.personality, data.scenario, *always),
            examples=filled(*(_EXAMPLE.findall(samples) or [samples]), data.first_mes),
            memories=[
                Passage(text=text, keywords=" ".join(entry.keys + entry.secondary_keys))
                for entry in entries
                if not entry.constant
                for text in filled(entry.content)
            ],
        )
