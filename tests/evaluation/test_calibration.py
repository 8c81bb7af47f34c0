import json
import math
import random
from pathlib import Path

import pytest

import lmvlm
from lmvlm.evaluation.calibration import Calibration
from lmvlm.evaluation.fitting import calibrate
from lmvlm.evaluation.metrics import calibration_error, measure
from lmvlm.records.findings import Result, Settings
from tests.conftest import cli
from tests.loopback import completion

STORED = Path(__file__).parents[1] / "stored"
SETTINGS = Settings(**json.loads((STORED / "format-1/summary.json").read_text())["settings"])


def lenient(n, seed):
    """Results whose true log odds are twice the score's, plus 2."""
    generator = random.Random(seed)
    for number in range(n):
        odds = generator.gauss(0, 2.5)
        false = generator.random() < 1 / (1 + math.exp(-odds))
        score = 1 / (1 + math.exp(-(odds - 2) / 2))
        yield Result(
            id=str(number),
            claim=f"{score:.6f}",
            label="incorrect" if false else "correct",
            verdict="incorrect" if score > 0.5 else "correct",
            score=score,
        )


def test_the_fit_finds_the_true_odds_and_its_precision_holds_on_new_claims():
    calibration, _ = calibrate(list(lenient(3000, 0)), SETTINGS, 0.9)
    assert (calibration.slope, calibration.intercept) == pytest.approx((2, 2), abs=0.2)
    new = [calibration.apply(result) for result in lenient(3000, 1)]
    false = [result.label == "incorrect" for result in new]
    assert measure(new).precision == pytest.approx(0.9, abs=0.03)
    assert calibration_error([result.score for result in new], false) > 0.15
    assert calibration_error([result.probability for result in new], false) < 0.03
    wrong = [result for result in new if result.verdict != result.label]
    assert sum(r.review for r in wrong) / len(wrong) > 1.5 * sum(r.review for r in new) / len(new)


def test_what_cannot_be_fitted_is_refused():
    results = list(lenient(200, 0))
    with pytest.raises(lmvlm.InputError, match="needs 10 judged claims"):
        calibrate(results[:12], SETTINGS, None)
    with pytest.raises(lmvlm.InputError, match="labels swapped"):
        calibrate([r.model_copy(update={"score": 1 - r.score}) for r in results], SETTINGS, None)
    coarse = [r.model_copy(update={"score": float(r.score > 0.2)}) for r in results]
    with pytest.raises(lmvlm.InputError, match="the best is 0"):
        calibrate(coarse, SETTINGS, 0.99)


def test_check_uses_a_calibration_with_no_new_call_and_notes_another_model(server, caplog):
    def score_as_written(call):
        score = float(call.last.split()[0])
        odds = {"False": math.log(score), "True": math.log(1 - score)}
        return completion(max(odds, key=odds.get), logprobs=odds)

    server.usual = score_as_written
    rows = [{"claim": each.claim, "label": each.label} for each in lenient(100, 0)]
    flags = {"model": server.model, "method": "direct", "out": "run"}
    plain = lmvlm.check(rows, **flags)
    fitted = cli("calibrate", "run")
    assert (fitted.returncode, "cross-validation" in fitted.stdout) == (0, True)

    run = lmvlm.check(rows, calibration="run/calibration.json", **flags)
    assert (len(server.calls), "another model" in caplog.text) == (100, False)
    assert run.summary.metrics.f1 > plain.summary.metrics.f1
    for before, after in zip(plain.results, run.results, strict=True):
        assert (before.verdict != after.verdict) == ("overrules" in after.reason)

    other = lmvlm.Endpoint("other", base_url=server.url)
    run = lmvlm.check("0.4", calibration="run/calibration.json", method="direct", model=other)
    assert "another model or protocol (examiner was fake" in caplog.text
    assert "another model" in run.summary.calibration


def test_a_calibration_of_format_1_opens_and_leaves_a_failure_alone():
    calibration = Calibration.read(STORED / "calibration-1.json")
    assert calibration.probability(0.5) == pytest.approx(1 / (1 + math.exp(-calibration.intercept)))
    assert calibration.apply(Result(id="1", claim="a", error="down")).verdict is None


@pytest.mark.parametrize("text", ["", "[]", '{"format_version": 1}', '{"format_version": 2}'])
def test_a_bad_calibration_is_refused_before_any_call(server, text):
    Path("bad.json").write_text(text)
    with pytest.raises(lmvlm.InputError, match=r"not a calibration|newer lmvlm"):
        lmvlm.check("A claim.", calibration="bad.json", model=server.model)
    assert not server.calls
