import math
import random

import pytest
from sklearn import metrics as reference

from lmvlm import Result
from lmvlm.evaluation.metrics import measure


def result(false, score):
    verdict = None if score is None else "incorrect" if score > 0.5 else "correct"
    label = {True: "incorrect", False: "correct", None: None}[false]
    return Result(id="1", claim="c", label=label, verdict=verdict, score=score)


@pytest.mark.parametrize("seed", range(3))
def test_values_match_scikit_learn(seed):
    generator = random.Random(seed)
    truth = [generator.random() < 0.3 for _ in range(80)]
    scores = [round(generator.random() * 0.7 + 0.3 * false, 1) for false in truth]
    rejected = [score > 0.5 for score in scores]
    ignored = [result(None, 0.9), result(True, None)]
    metrics = measure([*map(result, truth, scores), *ignored])
    expected = {
        "precision": reference.precision_score(truth, rejected),
        "recall": reference.recall_score(truth, rejected),
        "f1": reference.f1_score(truth, rejected),
        "balanced_accuracy": reference.balanced_accuracy_score(truth, rejected),
        "mcc": reference.matthews_corrcoef(truth, rejected),
        "auroc": reference.roc_auc_score(truth, scores),
        "reject_all_f1": reference.f1_score(truth, [True] * 80),
    }
    assert metrics.n == 80
    for name, value in expected.items():
        assert getattr(metrics, name) == pytest.approx(value)
        assert metrics.intervals[name][0] < value < metrics.intervals[name][1]


def test_the_interval_is_as_wide_as_theory_says():
    metrics = measure([result(True, 1)] * 320 + [result(True, 0)] * 80)
    margin = 1.96 * math.sqrt(0.8 * 0.2 / 400)
    assert metrics.intervals["recall"] == pytest.approx((0.8 - margin, 0.8 + margin), abs=0.006)
    assert metrics.confusion == {"tp": 320, "fn": 80, "fp": 0, "tn": 0}


def test_one_lucky_rejection_proves_little():
    metrics = measure([result(True, 1), *[result(True, 0)] * 30, *[result(False, 0)] * 19])
    assert metrics.intervals["precision"] == pytest.approx((0.207, 1), abs=0.001)
    assert metrics.intervals["mcc"][0] == 0 < metrics.mcc


def test_the_interval_of_f1_covers_the_truth_as_often_as_it_says():
    generator = random.Random(0)
    kinds = [result(True, 1), result(True, 0), result(False, 1), result(False, 0)]
    truth = 2 * 48 / (2 * 48 + 2 + 2)
    samples = (generator.choices(kinds, [48, 2, 2, 48], k=20) for _ in range(100))
    intervals = [measure(each).intervals["f1"] for each in samples]
    assert sum(low <= truth <= high for low, high in intervals) >= 90


def test_undefined_is_null_and_not_zero():
    metrics = measure([result(False, 0.1)] * 3)
    assert (metrics.precision, metrics.recall, metrics.f1, metrics.auroc) == (None,) * 4
    assert metrics.undefined == "no claim is labelled incorrect or judged incorrect"
    assert "NaN" not in metrics.model_dump_json()
