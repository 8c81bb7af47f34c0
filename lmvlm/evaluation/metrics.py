"""Detection metrics with 95% intervals. The incorrect claim is the positive class."""

import math
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lmvlm.records.answers import AnswerLine
from lmvlm.records.findings import Result
from lmvlm.records.summary import Metrics

RESAMPLES = 2000
RANKS = 1000
Z = 1.959963984540054
"""Of the normal distribution, 95% lies within so many deviations."""

Numbers = NDArray[Any]


def measure(results: Iterable[Result | AnswerLine], noun: str = "claim") -> Metrics:
    """Compute the metrics over the claims that have both a label and a verdict."""
    scored, covered = [], []
    for result in results:
        if result.label and result.verdict:
            scored.append((result.score, result.label == "incorrect", result.side == "incorrect"))
            if not result.unsure:
                covered.append(result.verdict == result.label)
    if not scored:
        return Metrics()
    cells, weights = np.unique(np.array(scored, dtype=float), axis=0, return_counts=True)
    values = {name: each[0] for name, each in _statistics(cells, weights[None]).items()}
    coarse, sizes = _coarsened(cells, weights)
    resamples = [_statistics(coarse, batch) for batch in resampled(sizes)]
    defined = {name: value for name, value in values.items() if not np.isnan(value)}
    counts = np.bincount((2 * cells[:, 1] + cells[:, 2]).astype(int), weights, minlength=4)
    confusion = dict(zip(("tn", "fp", "fn", "tp"), map(int, counts), strict=True))
    intervals = _from_counts(**confusion)
    for name in defined.keys() - intervals:
        draws = np.concatenate([each[name] for each in resamples])
        # To drop the resamples in which nothing is rejected would make one lucky hit look sure.
        intervals[name] = interval(np.nan_to_num(draws) if name == "mcc" else draws)
    shares = {
        "coverage": (len(covered), len(scored)),
        "covered_accuracy": (sum(covered), len(covered)),
    }
    for name, (hits, n) in shares.items():
        if n and len(covered) < len(scored):
            defined[name], intervals[name] = hits / n, wilson(hits, n)
    return Metrics(
        n=len(scored),
        **defined,
        intervals={name: intervals[name] for name in defined},
        confusion=confusion,
        undefined=_lacking(noun, **confusion),
    )


def _from_counts(tn: int, fp: int, fn: int, tp: int) -> dict[str, tuple[float, float]]:
    """Compute Wilson's intervals. A bootstrap would call a precision of one in one certain."""

    def f1(hits: int, errors: int) -> tuple[float, float]:
        low, high = wilson(hits, hits + errors)  # F1 rises with this share, and with nothing else.
        return 2 * low / (1 + low), 2 * high / (1 + high)

    return {
        "precision": wilson(tp, tp + fp),
        "recall": wilson(tp, tp + fn),
        "f1": f1(tp, fp + fn),
        "reject_all_f1": f1(tp + fn, tn + fp),
        "acceptance_f1": f1(tn, fp + fn),
    }


def wilson(hits: int, n: int) -> tuple[float, float]:
    if not n:
        return 0.0, 1.0
    share, scale = hits / n, 2 * (n + Z**2)
    centre = (2 * n * share + Z**2) / scale
    reach = Z / scale * math.sqrt(4 * n * share * (1 - share) + Z**2)
    return centre - reach if hits else 0.0, centre + reach if hits < n else 1.0


def _lacking(noun: str, tn: int, fp: int, fn: int, tp: int) -> str | None:
    kinds = {
        "labelled incorrect": tp + fn,
        "labelled correct": tn + fp,
        "judged incorrect": tp + fp,
        "judged correct": tn + fn,
    }
    lacking = " or ".join(kind for kind, count in kinds.items() if not count)
    return f"no {noun} is {lacking}" if lacking else None


def calibration_error(probabilities: ArrayLike, false: ArrayLike) -> float:
    """The mean gap between probability and frequency, over ten bins of equal width."""
    stated = np.asarray(probabilities, dtype=float)
    gaps = np.bincount(np.minimum(stated * 10, 9).astype(int), stated - np.asarray(false))
    return float(np.abs(gaps).sum() / len(stated))


def _coarsened(cells: Numbers, weights: Numbers) -> tuple[Numbers, Numbers]:
    """Tie neighbouring scores: the intervals hardly move, and take no longer as n grows."""
    scores, ranks = np.unique(cells[:, 0], return_inverse=True)
    if len(scores) <= RANKS:
        return cells, weights
    tied = np.column_stack([ranks * RANKS // len(scores), cells[:, 1:]])
    coarse, cell = np.unique(tied, axis=0, return_inverse=True)
    return coarse, np.bincount(cell.ravel(), weights).astype(int)


def resampled(weights: Numbers) -> Iterator[Numbers]:
    """Draw resamples as rows of weights, since alike claims are one cell with a weight."""
    generator, n = np.random.default_rng(0), weights.sum()
    rows = max(1, 500_000 // len(weights))  # At a time, to bound the memory.
    for done in range(0, RESAMPLES, rows):
        yield generator.multinomial(n, weights / n, size=min(rows, RESAMPLES - done))


def interval(resamples: Numbers) -> tuple[float, float]:
    low, high = np.nanpercentile(resamples, [2.5, 97.5])
    return float(low), float(high)


def _statistics(cells: Numbers, weights: Numbers) -> dict[str, Numbers]:
    """Every metric of each resample, or NaN. scikit-learn's scorers would take a minute."""
    weights, false, rejected = weights.astype(float), cells[:, 1], cells[:, 2]
    tn, fp, fn, tp = (weights[:, 2 * false + rejected == kind].sum(axis=1) for kind in range(4))
    ties = np.unique(cells[:, 0], return_index=True)[1]  # The cells are in order of score.
    positives = np.add.reduceat(weights * false, ties, axis=1)
    negatives = np.add.reduceat(weights * (1 - false), ties, axis=1)
    outranked = negatives.cumsum(axis=1) - negatives / 2  # A tie counts half.
    with np.errstate(invalid="ignore"):
        recall = tp / (tp + fn)
        return {
            "precision": tp / (tp + fp),
            "recall": recall,
            "f1": 2 * tp / (2 * tp + fp + fn),
            "balanced_accuracy": (recall + tn / (tn + fp)) / 2,
            "mcc": (tp * tn - fp * fn) / np.sqrt((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn)),
            "auroc": (positives * outranked).sum(axis=1) / ((tp + fn) * (tn + fp)),
            "reject_all_f1": 2 * (tp + fn) / (2 * (tp + fn) + tn + fp),
            "acceptance_f1": 2 * tn / (2 * tn + fp + fn),
        }
