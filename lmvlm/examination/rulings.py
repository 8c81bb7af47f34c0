"""From the vote on a claim to its ruling against a record."""

from collections import Counter
from statistics import fmean

from lmvlm.records.findings import Finding, Ruling, Standing

NO_EVIDENCE = Finding(
    verdict="incorrect",
    score=1,
    reason="No evidence was given for it.",
    standing="unsupported",
    basis="evidence",
)
"""Under `--grounded`."""


def rule(finding: Finding) -> Ruling:
    """Restate a finding as a standing. A rejected claim is contradicted if most say so."""
    trials = finding.trials
    if finding.verdict is None:
        return Ruling(error=finding.error, trials=trials)
    if finding.inconclusive:
        words = next(trial.conclusion for trial in trials if trial.inconclusive)
        return Ruling(reason=f"The examiner gave no verdict: {words:.200}", trials=trials)

    weighed = [(trial.weighing, 1 - (trial.score or 0)) for trial in trials if trial.weighing]
    standings = [weighing.standing for weighing, _ in weighed]
    verdict: Standing = "supported"
    if finding.verdict == "incorrect":
        clashes = standings.count("contradicted") > standings.count("unsupported")
        verdict = "contradicted" if clashes else "unsupported"
    first = next(weighing for weighing, _ in weighed if weighing.standing == verdict)
    noun = "trial" if len(trials) == 1 else "trials"
    others = [f"{n} found it {each}" for each, n in Counter(standings).items() if each != verdict]
    tally = "; ".join([f"{standings.count(verdict)} of {len(trials)} {noun}", *others])
    return Ruling(
        verdict=verdict,
        support=fmean(support for _, support in weighed),
        contradiction=fmean(weighing.contradiction for weighing, _ in weighed),
        reason=f"{tally}. {first.reason}",
        quotation=first.quotation,
        place=first.place,
        evidence=first.evidence,
        trials=trials,
    )


def with_standing(finding: Finding) -> Finding:
    """Add its standing to a finding. An examiner who will not say has settled nothing."""
    if finding.verdict is None:
        return finding
    ruling = rule(finding)
    standing, weighings = ruling.verdict or "unsupported", (t.weighing for t in finding.trials)
    cited = next((each for each in weighings if each and each.standing == standing), None)
    update = {"standing": standing, "reason": ruling.reason, "basis": "evidence", "cited": cited}
    return finding.model_copy(update=update)


def with_testimony(unsettled: Finding, heard: Finding) -> Finding:
    """Let testimony decide a claim that the evidence left unsupported."""
    reason = heard.reason and f"The evidence does not settle it. {heard.reason}"
    update = {"standing": "unsupported", "reason": reason, "cited": unsettled.cited}
    return heard.model_copy(update=update)
