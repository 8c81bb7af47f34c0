// The claims of a check.
const kind = {
  draw: (claim) => cards.claim(claim),
  filters: {
    "✗ incorrect": (claim) => claim.verdict === "incorrect",
    "✓ correct": (claim) => claim.verdict === "correct",
    "? inconclusive": (claim) => claim.inconclusive,
    "! failed": (claim) => !claim.verdict,
    "⚑ to review": (claim) => claim.review,
    "≠ missed": (claim) => claim.label === "incorrect" && claim.verdict === "correct",
    "≠ false alarms": (claim) => claim.label === "correct" && claim.verdict === "incorrect",
    "not in the evidence": (claim) => claim.standing === "unsupported",
  },
};
