// Answers with their claims marked in place, the worst first.
function outcomeOf(answer) {
  if (answer.verdict) return cards.outcome(answer);
  return answer.claims.length ? (answer.claims.some(is("unfinished")) ? "unfinished" : "failed") : "no claim";
}

/** As in "3 of 4 claims incorrect, 2 contradicted". */
function faults({ claims }) {
  const wrong = claims.filter((claim) => claim.verdict === "incorrect");
  const contradicted = wrong.filter((claim) => claim.standing === "contradicted").length;
  return wrong.length > 0 && `${wrong.length} of ${counted(claims.length, "claim")} incorrect${contradicted ? `, ${contradicted} contradicted` : ""}`;
}

// The confusion matrix counts answers, so these filters do too.
for (const name in MISTAKES) delete kind.filters[name];

Object.assign(kind, {
  arrange: (answers) => answers.sort((a, b) => a.rank - b.rank),
  draw(answer, shown) {
    const { id, question } = answer;
    return el(
      "article.answer",
      el(
        "header",
        el("div", el("small", `ID ${id}`), question && el("div.asked", question)),
        el(
          "span.scores",
          [faults(answer), cards.offLabel(answer)].map(cards.tag),
          cards.controls?.(answer),
          cards.verdict(answer, outcomeOf(answer)),
          cards.meter(answer.score, "doubt"),
        ),
      ),
      answer.answer.trim()
        ? passage({ ...answer, text: answer.answer }, shown)
        : el("p.nothing", "The answer is empty."),
    );
  },
  rowFilters: MISTAKES,
  facets: { verdict: outcomeOf },
  rowNoun: "answer",
  orders: ["Worst first", "Most doubtful claim first", "Least doubtful claim first"],
  words: (item) => [item.answer, wordsOf(item)],
});
