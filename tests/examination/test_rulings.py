"""From a vote to a ruling."""

from lmvlm.examination.rulings import rule
from lmvlm.records.findings import Finding, Trial, Weighing


def test_a_ruling_says_what_the_other_trials_found():
    weighings = [
        Weighing(standing="contradicted", contradiction=1, reason="It clashes."),
        Weighing(standing="unsupported", contradiction=0, reason="Nothing shows it."),
    ]
    trials = [Trial(verdict="incorrect", score=1, weighing=each) for each in weighings]
    ruling = rule(Finding(verdict="incorrect", score=1, trials=trials))
    assert ruling.verdict == "unsupported"
    assert ruling.reason == "1 of 2 trials; 1 found it contradicted. Nothing shows it."
