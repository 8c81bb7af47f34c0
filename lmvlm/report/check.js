// The claims of a check.
const is = (...outcomes) => (judged) => outcomes.includes(cards.outcome(judged));
const MISTAKES = {
  "≠ missed": (judged) => judged.label === "incorrect" && cards.side(judged) === "correct",
  "≠ false alarms": (judged) => judged.label === "correct" && cards.side(judged) === "incorrect",
};
const kind = {
  draw: (claim) => cards.claim(claim),
  filters: {
    "✗ incorrect": is("incorrect", "inconclusive"),
    "✓ correct": is("correct"),
    "~ unsure": is("unsure"),
    "~ leaning incorrect": (claim) => claim.lean === "incorrect",
    "? inconclusive": is("inconclusive"),
    "! failed": is("failed"),
    "… unfinished": is("unfinished"),
    "⚑ to review": (claim) => claim.review,
    ...MISTAKES,
    "not in the evidence": (claim) => claim.standing === "unsupported",
  },
};
