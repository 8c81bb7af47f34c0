"""Detection metrics with bootstrap intervals. The incorrect claim is the positive class."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import confusion_matrix

from lmvlm.records import Result
from lmvlm.summary import Metrics

RESAMPLES = 2000

Numbers = NDArray[Any]


def measure(results: Iterable[Result]) -> Metrics:
    """Only claims with both a label and a verdict count."""
    scored = [
        (result.label == "incorrect", result.verdict == "incorrect", result.score)
        for result in results
        if result.label and result.verdict
    ]
    if not scored:
        return Metrics()
    # Alike claims are one cell with a weight, so a resample is just a new draw of weights.
    cells, weights = np.unique(np.array(scored, dtype=float), axis=0, return_counts=True)
    false, rejected = cells[:, 0] == 1, cells[:, 1] == 1
    ranks = np.unique(cells[:, 2], return_inverse=True)[1]
    values = _statistics(false, rejected, ranks, weights)

    generator, n = np.random.default_rng(0), len(scored)
    resamples = [
        _statistics(false, rejected, ranks, generator.multinomial(n, weights / n))
        for _ in range(RESAMPLES)
    ]
    defined = {name: value for name, value in values.items() if not np.isnan(value)}
    intervals = {
        name: np.nanpercentile([each[name] for each in resamples], [2.5, 97.5]).tolist()
        for name in defined
    }
    matrix = confusion_matrix(false, rejected, labels=[False, True], sample_weight=weights)
    confusion = dict(zip(("tn", "fp", "fn", "tp"), matrix.ravel().tolist(), strict=True))
    return Metrics.model_validate(
        {"n": n, **defined, "intervals": intervals, "confusion": confusion}
    )


def _statistics(
    false: Numbers, rejected: Numbers, ranks: Numbers, weights: Numbers
) -> dict[str, float]:
    """NaN where undefined. scikit-learn's scorers give the same, but take a minute to resample."""
    tn, fp, fn, tp = np.bincount(2 * false + rejected, weights, minlength=4)
    positives, negatives = np.bincount(ranks, weights * false), np.bincount(ranks, weights * ~false)
    outranked = negatives.cumsum() - negatives / 2  # A tie counts half.
    with np.errstate(invalid="ignore"):
        recall = tp / (tp + fn)
        return {
            "precision": tp / (tp + fp),
            "recall": recall,
            "f1": 2 * tp / (2 * tp + fp + fn),
            "balanced_accuracy": (recall + tn / (tn + fp)) / 2,
            "mcc": (tp * tn - fp * fn) / np.sqrt((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn)),
            "auroc": positives @ outranked / ((tp + fn) * (tn + fp)),
            "reject_all_f1": 2 * (tp + fn) / (2 * (tp + fn) + tn + fp),
        }
