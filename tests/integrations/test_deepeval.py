from pathlib import Path

import pytest

import lmvlm
from icrp_bridge.integrations import CharacterChecker
from tests import storyteller
from tests.loopback import FALSE, TRUE

deepeval = pytest.importorskip("deepeval")

from deepeval.evaluate import AsyncConfig, CacheConfig, ErrorConfig  # noqa: E402
from deepeval.test_case import LLMTestCase  # noqa: E402

from icrp_bridge.integrations.deepeval import NarrativeFaithfulnessMetric  # noqa: E402
from lmvlm.integrations.deepeval import FactualityMetric  # noqa: E402


def case(answer, **more):
    return LLMTestCase(input="Tell me.", actual_output=answer, **more)


def evaluate(metric, *answers, at_once=True):
    run = deepeval.evaluate(
        list(map(case, answers)),
        [metric],
        async_config=AsyncConfig(run_async=at_once),
        error_config=ErrorConfig(ignore_errors=True),
    )
    results = {result.actual_output: result for result in run.test_results}
    assert all(each.success == each.metrics_data[0].success for each in run.test_results)
    return [results[answer].metrics_data[0] for answer in answers]


@pytest.mark.parametrize("at_once", [True, False])
def test_only_a_sure_and_correct_answer_passes(checker, at_once):
    said = TRUE, "Porto is in Portugal.", FALSE, "Graz is in Austria.", "I can't help with that."
    right, failed, wrong, guessed, silent = found = evaluate(
        FactualityMetric(checker), *said, at_once=at_once
    )
    assert [each.success for each in found] == [True, False, False, False, False]
    assert (right.name, right.score, failed.score) == ("Factuality", 1, None)
    assert "Porto is closed" in failed.error
    assert wrong.reason.startswith(f'Incorrect: "{FALSE}"')
    assert guessed.reason.startswith("Unsure")
    assert silent.reason == "The answer makes no claim."


def test_assert_test_weighs_the_retrieved_context(checker):
    metrics, context = [FactualityMetric(checker)], ["She turned the lens by hand."]
    deepeval.assert_test(case("She turned the lens.", retrieval_context=context), metrics)
    with pytest.raises(AssertionError, match="Bosun"):
        deepeval.assert_test(case("Her dog is Rex.", context=["A dog called Bosun."]), metrics)
    with pytest.raises(lmvlm.CallFailed, match="Porto is closed"):
        deepeval.assert_test(case("Porto is in Portugal."), metrics)


def test_role_play(keeper):
    said = storyteller.TRUE, storyteller.CONTRADICTED
    found = evaluate(NarrativeFaithfulnessMetric(keeper), *said)
    assert [(each.score, each.success) for each in found] == [(1, True), (0, False)]


def test_no_threshold_lets_a_doubt_or_a_failure_pass(keeper):
    said = storyteller.CONTRADICTED, "Hello there.", "I rode a whale.", "I saw Porto."
    found = evaluate(NarrativeFaithfulnessMetric(keeper, threshold=0), *said)
    assert [each.success for each in found] == [True, False, False, False]


def test_the_cache_replays_a_score_only_for_the_same_checker(server):
    def is_judged(model="fake", **settings):
        server.calls.clear()
        with lmvlm.Checker(model=lmvlm.Endpoint(model, base_url=server.url), **settings) as checker:
            metrics, cache = [FactualityMetric(checker)], CacheConfig(use_cache=True)
            deepeval.evaluate([case(TRUE)], metrics, cache_config=cache)
        return bool(server.calls)

    assert [is_judged(), is_judged()] == [True, False]
    assert is_judged("another")
    assert is_judged("another", trials=1)


@pytest.mark.parametrize("edited", ["notes.md", "marit.yaml"])
def test_an_edited_file_changes_the_cache_key(server, edited):
    def keys():
        checker = lmvlm.Checker(model=server.model, evidence="notes.md")
        marit = CharacterChecker("marit.yaml", story="notes.md", model=server.model)
        metrics = FactualityMetric(checker), NarrativeFaithfulnessMetric(marit)
        return [metric.evaluation_model for metric in metrics]

    Path("notes.md").write_text("She rows.")
    Path("marit.yaml").write_text("name: Marit")
    before = keys()
    Path(edited).write_text("name: Marit Berg")
    assert [a != b for a, b in zip(before, keys(), strict=True)] == [edited == "notes.md", True]
