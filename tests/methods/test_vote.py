from hypothesis import given
from hypothesis import strategies as st

from lmvlm import Trial
from lmvlm.methods.vote import trials_needed, vote

ACCEPTS, REJECTS = Trial(verdict="correct", score=0.25), Trial(verdict="incorrect", score=0.75)
UNCLEAR, FAILED = Trial(inconclusive=True, score=0.5), Trial(error="lost")
TRIALS = st.lists(st.sampled_from([ACCEPTS, REJECTS, UNCLEAR, FAILED]), min_size=1, max_size=7)


def outcome(trials):
    finding = vote(trials, len(trials))
    return finding.verdict, finding.inconclusive, finding.score


@given(TRIALS, st.randoms())
def test_the_order_of_trials_does_not_matter(trials, random):
    assert outcome(random.sample(trials, len(trials))) == outcome(trials)


@given(TRIALS)
def test_a_claim_has_a_verdict_with_a_score_and_a_reason_or_else_an_error(trials):
    finding = vote(trials, len(trials))
    judged = finding.verdict is not None
    assert judged == (finding.score is not None) == bool(finding.reason) == (not finding.error)


@given(TRIALS, st.sampled_from([ACCEPTS, REJECTS, UNCLEAR]))
def test_a_verdict_stands_whatever_the_failed_trials_would_have_said(trials, instead):
    mended = [instead if trial == FAILED else trial for trial in trials]
    assert outcome(trials)[0] in (None, outcome(mended)[0])


@given(TRIALS)
def test_a_rejection_is_flagged_just_when_it_needs_the_inconclusive_trials(trials):
    verdict, flagged, _ = outcome(trials)
    assert flagged == (verdict == "incorrect" and 2 * trials.count(REJECTS) < len(trials))


def test_no_trial_is_run_just_to_break_a_tie_between_guesses():
    for_it = Trial(verdict="correct", score=0.45, basis="guess")
    against = Trial(verdict="incorrect", score=0.7, basis="guess")
    assert trials_needed([for_it, against], 3) == 0
    finding = vote([for_it, against], 3)
    assert (finding.verdict, finding.lean, finding.inconclusive) == ("unsure", "incorrect", False)
    known = against.model_copy(update={"basis": "testimony"})
    assert trials_needed([for_it, known], 3) == 1
