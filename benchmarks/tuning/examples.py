"""What the verifier is trained on, and the helpers that the templates share."""

import random
import re
from dataclasses import dataclass, field


@dataclass
class Answer:
    """Each sentence has the classes that its label leaves open.

    They are `s`upported, `u`nsupported, `c`ontradicted, and `n` for one that asserts nothing.
    """

    question: str
    sentences: list[tuple[str, str]]
    any_of: bool = False
    """The label is the whole answer's, so it need hold for only one sentence."""


@dataclass
class Example:
    source: str
    context: str
    answers: list[Answer] = field(default_factory=list)


WOMEN = (
    "Amara Beatrix Chiara Dalia Elke Freya Greta Hana Imogen Jun Katya Leila Mina Noor Odile Priya"
)
MEN = (
    "Anton Bashir Carlos Dmitri Emeka Felix Gideon Hugo Ivan Jonas Kenji Luca Mateo Nils Omar Pavel"
)
SURNAMES = (
    "Abara Bellamy Costa Duval Eriksen Fontaine Garcia Hale Ito Jansen Kovac Lam Moreau Novak"
)
TOWNS = "Lyon Osaka Denver Ghent Perth Turin Accra Quito Bergen Austin Cork Pune Graz Halifax Cusco"
BRANDS = (
    "Acorn Brightway Cobalt Delta Everly Fjord Granite Helix Indigo Juniper Kestrel Lumen Nimbus"
)
MONTHS = "January February March April May June July August September October November December"
DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday"


def some(rng: random.Random, words: str, count: int) -> list[str]:
    return rng.sample(words.split(), count)


def pick(rng: random.Random, template: str) -> str:
    """One of the alternatives between bars, with a choice made for each <this/that>."""
    chosen = rng.choice(template.split("|"))
    chosen = re.sub(r"<([^<>]*)>", lambda found: rng.choice(found[1].split("/")), chosen)
    return " ".join(chosen.split())


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
