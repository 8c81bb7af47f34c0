"""These tests run the real harnesses, and are skipped where those are not installed."""

import os

import pytest

import lmvlm
from icrp_bridge.integrations import CharacterChecker
from lmvlm.records.findings import AnswerResult
from tests.loopback import error, honest
from tests.storyteller import KEEPER, storyteller

os.environ |= {"DEEPEVAL_TELEMETRY_OPT_OUT": "1", "DEEPEVAL_DISABLE_DOTENV": "1"}


class Guessing(lmvlm.Checker):
    """What it says of Graz is a guess."""

    async def acheck_answer(self, text, question=None, context=None):
        claims = (await super().acheck_answer(text, question, context)).claims
        guess = {"basis": "guess", "verdict": "unsure", "lean": "correct"}
        claims = [c.model_copy(update=guess) if "Graz" in c.claim else c for c in claims]
        return AnswerResult.of(text, question, claims)


def reader(call):
    if "Porto" in call.everything:
        return error(400, "Porto is closed")
    if call.step == "verify" and "whale" in call.everything:
        return "Hm."
    about_story = call.step in ("split", "probe", "witness", "verify")
    return (storyteller if about_story else honest)(call)


@pytest.fixture
def checker(server):
    server.usual = reader
    with Guessing(model=server.model) as opened:
        yield opened


@pytest.fixture
def keeper(server):
    server.usual = reader
    checker = CharacterChecker(KEEPER, model=server.model)
    yield checker
    checker.close()
