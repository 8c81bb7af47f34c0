// The claims of a check.
const is = (...outcomes) => (judged) => outcomes.includes(cards.outcome(judged));
const kind = {
  draw: (claim) => cards.claim(claim),
  filters: {
    "✗ incorrect": is("incorrect", "inconclusive"),
    "✓ correct": is("correct"),
    "~ unsure": is("unsure"),
    "~ leaning incorrect": (claim) => is("unsure")(claim) && claim.lean === "incorrect",
    "? inconclusive": is("inconclusive"),
    "! failed": is("failed"),
    "… unfinished": is("unfinished"),
    "⚑ to review": (claim) => claim.review,
    "≠ missed": (claim) => claim.label === "incorrect" && claim.verdict === "correct",
    "≠ false alarms": (claim) => claim.label === "correct" && claim.verdict === "incorrect",
    "not in the evidence": (claim) => claim.standing === "unsupported",
  },
};
