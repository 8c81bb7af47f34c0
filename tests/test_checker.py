import asyncio
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import lmvlm
from lmvlm.models.client import OpenAIModel
from tests.loopback import FALSE, TRUE, error
from tests.storyteller import reader
from tests.tiny_entailer import tiny_entailer


@pytest.fixture(autouse=True)
def reading(server):
    server.usual = reader


@pytest.fixture
def loads(monkeypatch):
    loaded = []

    async def load(self, real=OpenAIModel.__aenter__):
        loaded.append(self.name)
        return await real(self)

    monkeypatch.setattr(OpenAIModel, "__aenter__", load)
    return loaded


def test_an_answer_has_its_claims_in_place_a_verdict_and_a_score(server):
    text = f"{TRUE} {FALSE} Hello there!"
    with lmvlm.Checker(model=server.model) as checker:
        answer, true = checker.check_answer(text), checker.check_answer(TRUE)
    found = [(text[slice(*each.span)], each.verdict) for each in answer.claims]
    assert found == [(TRUE, "correct"), (FALSE, "incorrect")]
    assert (answer.verdict, true.verdict) == ("incorrect", "correct")
    assert (answer.score, true.score) == (answer.claims[1].score, answer.claims[0].score)


@pytest.mark.parametrize("text", ["", "Hello there!"])
def test_an_answer_with_no_claim_has_no_verdict(server, text):
    with lmvlm.Checker(model=server.model) as checker:
        answer = checker.check_answer(text)
    assert (answer.claims, answer.verdict, answer.score) == ([], None, None)


def test_an_answer_with_a_failed_claim_does_not_pass(server):
    server.script = lambda call: (
        error(400, "no") if call.step == "ask" and "Turin" in call.last else None
    )
    with lmvlm.Checker(model=server.model) as checker:
        answer = checker.check_answer(f"{TRUE} {FALSE}")
    assert [each.verdict for each in answer.claims] == ["correct", None]
    assert (answer.verdict, answer.score) == (None, None)


def test_a_context_is_held_for_a_claim_and_for_an_answer(server):
    claim, context = "Marit has a dog called Rex.", ["It rains.", "Marit has a dog called Bosun."]
    with lmvlm.Checker(model=server.model) as checker:
        results = (
            checker.check_claim(claim, context=context),
            *checker.check_answer(claim, context=context).claims,
        )
    assert [each.standing for each in results] == ["contradicted"] * 2


def test_threads_share_one_model_and_pay_once(server, loads):
    checker = lmvlm.Checker(model=server.model)
    with ThreadPoolExecutor(8) as threads:
        results = list(threads.map(checker.check_claim, [TRUE, FALSE] * 8))
    checker.close()
    assert [each.verdict for each in results] == ["correct", "incorrect"] * 8
    assert (len(loads), len(server.calls)) == (1, 10)


def test_tasks_and_threads_share_an_async_checker(server, loads):
    async def main():
        async with lmvlm.Checker(model=server.model) as checker:
            with pytest.raises(lmvlm.InputError, match="acheck_claim"):
                checker.check_claim(TRUE)
            return await asyncio.gather(
                checker.acheck_claim(TRUE),
                checker.acheck_answer(FALSE),
                asyncio.to_thread(checker.check_claim, FALSE),
                checker.acheck([TRUE, FALSE]),
            )

    *singles, run = asyncio.run(main())
    assert [each.verdict for each in singles] == ["correct", "incorrect", "incorrect"]
    assert (run.complete, len(loads), len(server.calls)) == (True, 1, 11)


def test_a_blocking_checker_serves_one_event_loop_after_another(server):
    with lmvlm.Checker(model=server.model) as checker:
        found = [asyncio.run(checker.acheck_claim(each)).verdict for each in (TRUE, FALSE)]
    assert found == ["correct", "incorrect"]


def test_what_is_in_the_folder_costs_nothing_and_loads_no_model(server, loads):
    with lmvlm.Checker(model=server.model, out="run") as checker:
        run = checker.check([TRUE, FALSE])
        checker.check_claim("Graz is in Peru.")
    assert lmvlm.open_run("run") == run
    with lmvlm.Checker(model=server.model, out="run") as checker:
        assert checker.check_claim("Graz is in Peru.").verdict == "incorrect"
    assert (len(loads), len(server.calls)) == (1, 15)


def test_it_recovers_after_a_fault_that_stops_a_run(server):
    with lmvlm.Checker(model=server.model) as checker:
        server.script = lambda _: error(401, "expired")
        assert "expired" in checker.check_claim(TRUE).error
        assert not checker.check([FALSE]).complete
        server.on()
        assert checker.check_claim(TRUE).verdict == "correct"
        assert checker.check([FALSE]).complete


def test_one_cap_holds_for_all_calls(server):
    with lmvlm.Checker(model=server.model, max_calls=8) as checker:
        results = [checker.check_claim(each) for each in (TRUE, FALSE, "Graz is in Peru.", TRUE)]
    assert [each.verdict for each in results] == ["correct", None, None, "correct"]
    assert ("--max-calls" in results[2].error, len(server.calls)) == (True, 8)


def test_leaving_the_block_ends_the_calls_in_flight_and_frees_the_folder(server):
    async def main():
        async with lmvlm.Checker(model=server.model, out="run") as checker:
            waiting = asyncio.create_task(checker.acheck_claim(TRUE))
            while not server.calls:
                await asyncio.sleep(0.01)
        with pytest.raises(lmvlm.InputError, match="closed while"):
            await waiting

    server.script = lambda _: asyncio.sleep(60)
    asyncio.run(main())
    server.on()
    assert lmvlm.check(TRUE, model=server.model, out="run").complete


def test_bad_input_is_refused_and_leaves_the_checker_usable(server):
    with pytest.raises(TypeError, match="trails"):
        lmvlm.Checker(model=server.model, trails=1)
    with lmvlm.Checker(model=server.model) as checker:
        with pytest.raises(lmvlm.InputError, match="empty"):
            checker.check_claim(" ")
        assert checker.check_claim(TRUE).verdict == "correct"


def test_a_model_that_cannot_be_loaded_raises_and_uses_up_no_call():
    Path("junk.gguf").write_text("junk")
    with lmvlm.Checker(model="local:junk.gguf", max_calls=1) as checker:
        for _ in range(2):
            with pytest.raises(lmvlm.InputError, match="GGUF"):
                checker.check_claim(TRUE)


def test_a_bad_model_of_the_users_is_refused_before_any_paid_call(server):
    Path("junk.gguf").write_text("junk")
    with pytest.raises(lmvlm.InputError, match="GGUF"):
        lmvlm.check(TRUE, examiner=server.model, examinee="local:junk.gguf")
    entailer = tiny_entailer(Path("nli"))
    Path("nli/model.onnx").write_text("junk")
    with pytest.raises(lmvlm.InputError, match="nli"):
        lmvlm.check(
            [{"answer": TRUE, "context": TRUE}], split=True, model=server.model, entailer=entailer
        )
    assert not server.calls


def test_what_evidence_settles_loads_no_chat_model():
    Path("junk.gguf").write_text("junk")
    text = "The harbour is deep, yes yes yes."
    with lmvlm.Checker(model="local:junk.gguf", entailer=tiny_entailer(Path("nli"))) as checker:
        result = checker.check_claim(text, context=text)
    assert result.standing == "supported"


def test_any_path_like_is_a_path(server):
    class Place:
        def __init__(self, name):
            self.name = name

        def __fspath__(self):
            return self.name

    Path("claims.txt").write_text(TRUE)
    Path("notes.txt").write_text("It rained.")
    file = Place("claims.txt")
    run = lmvlm.check(file, model=server.model, evidence=Place("notes.txt"), out=Place("run"))
    assert run.results[0].standing
    assert lmvlm.open_run(Place("run")) == run


@pytest.mark.parametrize("context", [None, "", [], [" "]])
def test_under_grounded_an_empty_context_supports_nothing(server, context):
    with lmvlm.Checker(model=server.model, grounded=True) as checker:
        claim = checker.check_claim(TRUE, context=context)
        answer = checker.check_answer(TRUE, context=context)
        empty = checker.check_answer("", "Where is Lyon?", context)
    assert (claim.verdict, claim.standing) == ("incorrect", "unsupported")
    assert answer.verdict == "incorrect"
    assert (empty.claims, empty.verdict, empty.question) == ([], None, "Where is Lyon?")


def test_a_closed_checker_says_so_and_can_be_entered_again(server):
    async def throttled(call):
        await asyncio.sleep(0.01)
        return error(429, "slow", {"retry-after-ms": "1"}) if len(server.calls) % 8 == 2 else None

    server.script, checker = throttled, lmvlm.Checker(model=server.model)
    for _ in range(2):
        with checker:
            assert checker.check([TRUE, FALSE]).complete
        with pytest.raises(lmvlm.InputError, match="is closed"):
            checker.check_claim(TRUE)


def test_the_last_of_overlapping_blocks_closes_it(server, loads):
    checker = lmvlm.Checker(model=server.model)

    def enter_and_check():
        with checker:
            return checker.check_claim(TRUE).verdict

    with checker, ThreadPoolExecutor(1) as thread:
        assert thread.submit(enter_and_check).result() == "correct"
        assert checker.check_claim(FALSE).verdict == "incorrect"
    assert len(loads) == 1

    async def block(delay, claim):
        async with checker:
            await asyncio.sleep(delay)
            return (await checker.acheck_claim(claim)).verdict

    async def main():
        return await asyncio.gather(block(0, TRUE), block(0.3, FALSE))

    assert (asyncio.run(main()), len(loads)) == (["correct", "incorrect"], 2)


def test_a_block_on_another_loop_is_refused(server):
    async def main():
        async with lmvlm.Checker(model=server.model) as checker:
            with pytest.raises(lmvlm.InputError, match="another event loop"):
                await asyncio.to_thread(asyncio.run, checker.__aenter__())
            with pytest.raises(lmvlm.InputError, match="another event loop"):
                await asyncio.to_thread(checker.__enter__)
            return await checker.acheck_claim(TRUE)

    assert asyncio.run(main()).verdict == "correct"


def test_during_the_close_a_call_is_refused_and_a_new_block_waits(server, monkeypatch):
    checker, closing = lmvlm.Checker(model=server.model, out="run"), asyncio.Event()

    async def slowly(self, *_, real=OpenAIModel.__aexit__):
        closing.set()
        await asyncio.sleep(0.05)
        await real(self)

    async def block(claim):
        async with checker:
            return (await checker.acheck_claim(claim)).verdict

    async def late():
        await closing.wait()
        with pytest.raises(lmvlm.InputError, match="is closed"):
            await checker.acheck_claim(FALSE)
        return await block(FALSE)

    async def main():
        return await asyncio.gather(block(TRUE), late())

    monkeypatch.setattr(OpenAIModel, "__aexit__", slowly)
    assert asyncio.run(main()) == ["correct", "incorrect"]


FORKING = """
import os, signal, sys, lmvlm
checker = lmvlm.Checker(model=lmvlm.Endpoint("fake", base_url=sys.argv[1]))
with checker:
    checker.check_claim(sys.argv[2])
    if not os.fork():
        signal.alarm(20)
        try:
            checker.check_claim(sys.argv[2])
        except lmvlm.InputError as error:
            sys.exit(print(error))
    print(os.wait()[1], checker.check(sys.argv[3]).results[0].verdict)
"""


def test_a_forked_child_is_refused_and_leaves_its_parents_checker_alone(server):
    command = [sys.executable, "-c", FORKING, server.url, TRUE, FALSE]
    child, parent = subprocess.check_output(command, text=True, timeout=120).splitlines()
    assert ("fork" in child, parent) == (True, "0 incorrect")
