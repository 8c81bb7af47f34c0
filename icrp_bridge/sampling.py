"""`--sample`: a few items, spread evenly over films and their characters."""

import random
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from icrp_bridge.story import Item


def sample(items: Sequence[Item], size: int, seed: int) -> list[Item]:
    """In the order given. A larger sample holds every smaller one of the same seed."""
    places = list(range(len(items)))
    random.Random(seed).shuffle(places)
    films: dict[str | None, dict[str, list[int]]] = {}
    for place in places:
        character = items[place].character
        films.setdefault(character.film, {}).setdefault(character.name, []).append(place)
    drawn = _in_turn(_in_turn(cast.values()) for cast in films.values())
    return [items[place] for place in sorted(drawn[:size])]


def _in_turn(groups: Iterable[list[int]]) -> list[int]:
    return [place for row in zip_longest(*groups) for place in row if place is not None]
