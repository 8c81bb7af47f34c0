"""A fake model that plays every role-play part literally, for the example character."""

import re
from pathlib import Path

from tests.loopback import honest
from tests.steps import recognise

KEEPER = Path(__file__).parent.parent / "examples" / "keeper.yaml"

TRUE = "I turned the lens by hand until dawn."
CONTRADICTED = "My dog is called Rex."
INVENTED = "I sailed to Brazil."
LATE = "I burned the letter in the stove."

# What a claim says; the words of a record that show it; the words that clash with it.
LORE = [
    ("turned the lens", "turned the lens by hand", None),
    ("Rex", None, "dog called Bosun"),
    ("burned the letter", "burned the letter", None),
    ("two sisters", None, "an only child"),
    ("住在北京", "住在北京", None),
    ("没有兄弟", None, "有一个哥哥"),
]


def _finding(record, claim):
    for said, *proofs in LORE:
        for word, proof in zip(("True", "False"), proofs, strict=True):
            if said in claim and proof and proof in record:
                return word, proof
    return "Unknown", None


def storyteller(call):
    match call.step:
        case "split":
            return "Remark" if re.match("Hello|What a", call.slots["sentence"]) else "Fact"
        case "probe":
            return "What happened?"
        case "witness":
            return "Not on record."
        case "testify":
            return "As I told you."
        case "weigh":
            return _finding(**call.slots)[0]
        case "quote":
            _, weighed = recognise(call.body["messages"][:-2])
            return f'"{_finding(**weighed)[1]}"'
        case "persona":
            return "5 - That is her."
        case "style":
            return "2 - Too soft."
        case "plain":
            return "4 - Near enough."
    return TRUE


def reader(call):
    """Plays the storyteller against a record, and the honest model otherwise."""
    about_story = call.step in ("split", "probe", "witness", "weigh", "quote")
    return (storyteller if about_story else honest)(call)
