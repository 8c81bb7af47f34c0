"""Write docs/flags.md from the commands' own help: `python -m tests.flags_page`."""

from collections import defaultdict
from pathlib import Path

import typer

from lmvlm.cli import app

PAGE = Path(__file__).parent.parent / "docs" / "flags.md"


def commands(group):
    for command in group.commands.values():
        yield from commands(command) if hasattr(command, "commands") else [command]


def page():
    sections = defaultdict(lambda: defaultdict(list))
    for command in commands(typer.main.get_command(app)):
        for flag in (each for each in command.params if each.param_type_name == "option"):
            usage = " ".join(filter(None, [flag.opts[0], flag.metavar]))
            sections[flag.rich_help_panel or "More options"][usage, flag.help].append(command.name)
    lines = ["# Flags", "", "`run` and `score` are the commands of `lmvlm roleplay`."]
    for heading, flags in sections.items():
        lines += ["", f"## {heading}", "", "| Flag | Meaning | Commands |", "|---|---|---|"]
        lines += [f"| `{flag}` | {text} | {', '.join(of)} |" for (flag, text), of in flags.items()]
    return "\n".join([*lines, ""])


if __name__ == "__main__":
    PAGE.write_text(page())
