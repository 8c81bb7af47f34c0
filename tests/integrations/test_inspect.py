import pytest
from aiohttp import web

from tests import storyteller
from tests.loopback import FALSE, TRUE

inspect_ai = pytest.importorskip("inspect_ai")

from inspect_ai.dataset import Sample  # noqa: E402

from icrp_bridge.integrations.inspect_ai import narrative_faithfulness  # noqa: E402
from lmvlm.integrations.inspect_ai import factuality  # noqa: E402


def echo(call):
    message = {"role": "assistant", "content": call.body["messages"][-1]["content"]}
    choice = {"index": 0, "message": message, "finish_reason": "stop"}
    return web.json_response({"model": "fake", "choices": [choice]})


@pytest.fixture
def evaluate(other_server, monkeypatch, tmp_path):
    """Run Inspect on a bot that repeats what it is told, and read the log that it wrote."""
    monkeypatch.setenv("BOT_API_KEY", "none")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    other_server.usual = echo

    def run(scorer, *said, epochs=1, **metadata):
        samples = [Sample(input=each, metadata=metadata) for each in said]
        (log,) = inspect_ai.eval(
            inspect_ai.Task(dataset=samples, scorer=scorer, epochs=epochs),
            model="openai-api/bot/fake",
            model_base_url=other_server.url,
            display="none",
        )
        log = inspect_ai.log.read_eval_log(log.location)
        scores = [score for sample in log.samples for score in sample.scores.values()]
        return log, scores

    return run


def metrics_of(log):
    return {name: m.value for score in log.results.scores for name, m in score.metrics.items()}


def test_only_a_sure_and_correct_answer_scores(evaluate, checker):
    said = TRUE, f"{TRUE} {FALSE}", "Graz is in Austria.", "I can't help with that."
    log, scores = evaluate(factuality(checker), *said)
    assert [(each.value, each.reason) for each in scores] == [
        (1, None),
        (0, None),
        (0, "unsure"),
        (0, "no_claim"),
    ]
    assert scores[1].explanation.startswith(f'Incorrect: "{FALSE}"')
    assert [claim["verdict"] for claim in scores[1].metadata["claims"]] == ["correct", "incorrect"]
    metrics = metrics_of(log)
    assert (metrics["mean"], metrics["unsure"], metrics["no_claim"]) == (0.25, 0.25, 0.25)


def test_a_doubt_in_one_epoch_is_counted(evaluate, checker, other_server):
    answers = iter([TRUE, "Graz is in Austria."])
    other_server.script = lambda call: call.body["messages"][-1].update(content=next(answers))
    metrics = metrics_of(evaluate(factuality(checker), "Tell me.", epochs=2)[0])
    assert (metrics["mean"], metrics["unsure"], metrics["no_claim"]) == (0.5, 0.5, 0)


def test_a_samples_context_is_its_evidence(evaluate, checker):
    _, (score,) = evaluate(factuality(checker), "Her dog is Rex.", context=["A dog called Bosun."])
    assert (score.value, score.metadata["claims"][0]["basis"]) == (0, "evidence")


def test_a_failure_is_the_samples_error(evaluate, checker):
    log, scores = evaluate(factuality(checker), "Porto is in Portugal.")
    assert (log.status, scores) == ("error", [])
    assert "Porto is closed" in log.error.message


def test_role_play(evaluate, keeper):
    said = storyteller.TRUE, storyteller.CONTRADICTED, "Hello there.", "I rode a whale."
    _, scores = evaluate(narrative_faithfulness(keeper), *said)
    assert [(each.value, each.reason) for each in scores] == [
        (1, None),
        (0, None),
        (0, "no_claim"),
        (0, "unsure"),
    ]
    assert "Bosun" in scores[1].explanation
    assert evaluate(narrative_faithfulness(keeper), "I saw Porto.")[0].status == "error"
