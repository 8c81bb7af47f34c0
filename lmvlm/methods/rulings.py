"""From what the verifier read, and what trials added, to a claim's finding."""

from lmvlm.records.findings import Finding, Reading, Side

NO_EVIDENCE = Reading(standing="unsupported", support=0, reason="No evidence was given for it.")


def finding_of(reading: Reading) -> Finding:
    """The finding of a reading that needs no trial."""
    return Finding(
        verdict=side_of(reading),
        score=reading.score,
        reason=reading.reason,
        standing=reading.standing,
        basis="evidence",
        cited=reading,
    )


def side_of(reading: Reading) -> Side:
    return "correct" if reading.standing == "supported" else "incorrect"


def with_standing(voted: Finding) -> Finding:
    """Add its standing to a vote. A rejected claim is contradicted if most trials say so."""
    readings = [trial.weighing for trial in voted.trials if trial.weighing]
    if voted.verdict is None:
        return voted
    if voted.inconclusive:
        reason = next(trial.conclusion for trial in voted.trials if trial.inconclusive)
        return voted.model_copy(update={"standing": "unsupported", "reason": reason})
    standings = [each.standing for each in readings if side_of(each) == voted.verdict]
    standing = max(sorted(standings, reverse=True), key=standings.count)
    cited = next(each for each in readings if each.standing == standing)
    tally = f"{standings.count(standing)} of {len(voted.trials)} trials found it {standing}."
    found = {"standing": standing, "reason": f"{tally} {cited.reason}", "cited": cited}
    return voted.model_copy(update=found | {"basis": "evidence"})


def with_testimony(unsettled: Finding, heard: Finding) -> Finding:
    """Let testimony decide a claim that the evidence left unsupported."""
    reason = heard.reason and f"The evidence does not settle it. {heard.reason}"
    update = {"standing": "unsupported", "reason": reason, "cited": unsettled.cited}
    return heard.model_copy(update=update)
