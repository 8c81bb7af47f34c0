"""Prompts are text files with checked `$slots`, and users can replace any of them."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from string import Template
from typing import cast

from lmvlm.errors import InputError
from lmvlm.models.chat import Message

_PACKAGED = Path(__file__).parents[1] / "_prompts"
# A wheel holds the prompts inside the package; a checkout holds them beside it.
BUILT_IN = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[2] / "prompts"

_ROLE_LINE = re.compile(r"^\[(system|user|assistant)\][ \t]*$", re.MULTILINE)


class Prompt:
    """Chat messages, each opened by a line such as `[user]`. Bare text is one user message."""

    def __init__(self, path: Path) -> None:
        try:
            self.text = path.read_text(encoding="utf-8-sig")
        except (OSError, UnicodeDecodeError) as error:
            raise InputError(f"cannot read the prompt {path} as UTF-8 text: {error}") from error
        parts = ["user", *_ROLE_LINE.split(self.text)]
        self._messages = [
            (role, Template(content.strip()))
            for role, content in zip(parts[::2], parts[1::2], strict=True)
            if content.strip()
        ]
        if not self._messages:
            raise InputError(f"the prompt {path} is empty")
        if not all(template.is_valid() for _, template in self._messages):
            raise InputError(f"the prompt {path} has a stray $; write $$ for a dollar sign")
        # Most messages are fixed examples, which need not be filled in at every call.
        self._fixed = [None if t.get_identifiers() else t.substitute() for _, t in self._messages]
        self.slots = {slot for _, template in self._messages for slot in template.get_identifiers()}

    def __call__(self, **slots: str) -> list[Message]:
        return [
            cast(Message, {"role": role, "content": fixed or template.substitute(slots)})
            for (role, template), fixed in zip(self._messages, self._fixed, strict=True)
        ]


def load_prompts(
    groups: Sequence[str], replacements: Path | None = None, qualified: bool = False
) -> dict[str, Prompt]:
    """The prompts of these folders by name, with those in `replacements/<folder>/` swapped in.

    Folders may share a name only if the names are `qualified`, as in "blind/ask".
    """

    def key(path: Path) -> str:
        return f"{path.parent.name}/{path.stem}" if qualified else path.stem

    def files(root: Path) -> dict[str, Path]:
        paths = (path for group in groups for path in sorted((root / group).glob("*.txt")))
        return {f"{path.parent.name}/{path.name}": path for path in paths}

    built_in = files(BUILT_IN)
    prompts = {key(path): Prompt(path) for path in built_in.values()}
    if replacements is None:
        return prompts
    known = ", ".join(built_in)
    if not (paths := files(replacements)):
        raise InputError(f"{replacements} holds no prompt to use; expected any of {known}")
    for name, path in paths.items():
        if name not in built_in:
            raise InputError(f"{path} replaces no prompt; expected any of {known}")
        replacement, slots = Prompt(path), prompts[key(path)].slots
        if unknown := replacement.slots - slots:
            raise InputError(f"the prompt {path} has the unknown slot ${min(unknown)}")
        if missing := slots - replacement.slots:
            raise InputError(f"the prompt {path} lacks the slot ${min(missing)}")
        prompts[key(path)] = replacement
    return prompts


def within(qualified: Mapping[str, Prompt], *folders: str) -> dict[str, Prompt]:
    """The prompts of these folders, by their bare names."""
    named = ((name.split("/"), prompt) for name, prompt in qualified.items())
    return {stem: prompt for (folder, stem), prompt in named if folder in folders}


def fingerprint(prompts: Mapping[str, Prompt]) -> str:
    texts = "\0".join(f"{name}\0{prompt.text}" for name, prompt in prompts.items())
    return hashlib.sha256(texts.encode()).hexdigest()[:12]
