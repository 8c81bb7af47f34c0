"""Find STAGE's films and roles under a folder, in either layout."""

from dataclasses import dataclass
from pathlib import Path

from icrp_bridge.readers.stage import layout_april, layout_march
from icrp_bridge.story import Character, Item
from lmvlm.errors import InputError
from lmvlm.readers.columns import Schema
from lmvlm.readers.tables import Table

LATER_LAYOUT = ("task_3_single_turn.json", "task_3_multi_turn.json")
DEPTH = 5
"""From a folder that holds a release down to a March role."""


@dataclass(frozen=True)
class _Films(Schema):
    film: str | None = None
    title: str | None = None

    usual = {"film": [{"movieid"}], "title": [{"title"}]}


def read_stage(root: Path) -> tuple[list[Character], list[Item]]:
    def find(name: str) -> list[Path]:
        return sorted(path for depth in range(DEPTH) for path in root.glob("*/" * depth + name))

    if later := [path for name in LATER_LAYOUT for path in find(name)]:
        raise InputError(
            f"{later[0].parent} is in STAGE's later layout (it has {later[0].name}), which is not "
            "supported; use the March or April 2026 release"
        )
    titles: dict[Path, dict[str, str]] = {}

    def title(film: Path) -> str:
        release = film.parent.parent
        if release not in titles:
            titles[release] = _titles(release)
        return titles[release].get(film.name) or film.name

    read = [
        layout_april.read_film(p.parent, title(p.resolve().parent))
        for p in find(layout_april.ASSETS)
    ]
    read += [
        layout_march.read_role(p.parent, title(p.resolve().parents[2]))
        for p in find(layout_march.CARD)
    ]
    if not read:
        raise InputError(
            f"{root} holds no STAGE film: there is no {layout_april.ASSETS} (April layout) or "
            f"{layout_march.CARD} (March layout) under it"
        )
    return [each for roles, _ in read for each in roles], [each for _, qs in read for each in qs]


def _titles(release: Path) -> dict[str, str]:
    return {
        film: title
        for path in release.glob("*_movie_info.csv")
        for film, title in Table.of_file(path, _Films()).read(
            _Films(), lambda cells: (cells.text("film"), cells.text("title"))
        )
    }
