// Answers with their claims marked in place, the worst first.
function outcomeOf(answer) {
  if (answer.verdict) return cards.outcome(answer);
  return answer.claims.length ? (answer.claims.some(is("unfinished")) ? "unfinished" : "failed") : "no claim";
}

Object.assign(kind, {
  arrange(answers) {
    const RANKS = { incorrect: 8, failed: 6, unsure: 4, correct: 2, unfinished: 1, "no claim": 0 };
    const rank = (each) => RANKS[outcomeOf(each)] + (each.score ?? 0);
    return answers.sort((a, b) => rank(b) - rank(a));
  },
  draw(answer, shown) {
    const { id, question, label, verdict } = answer;
    const background = cards.facts(Object.entries(answer.metadata));
    return el(
      "article.answer",
      el(
        "header",
        el("div", el("small", `ID ${id}`), question && el("div.asked", question)),
        el(
          "span.scores",
          cards.tag(label && verdict && label !== verdict && `≠ labelled ${label}`),
          cards.controls(answer),
          cards.verdict(answer, outcomeOf(answer)),
          cards.meter(answer.score, "doubt"),
        ),
      ),
      answer.answer.trim()
        ? passage({ ...answer, text: answer.answer }, shown)
        : el("p.nothing", "The answer is empty."),
      background && el("details.more", el("summary", "The row's other columns"), background),
    );
  },
  facets: {
    verdict: outcomeOf,
    "match with the label": ({ label, verdict }) =>
      label && verdict && (label === verdict ? "as labelled" : label === "incorrect" ? "missed" : "false alarm"),
  },
  rowNoun: "answer",
  orders: ["Worst first", "Most doubtful claim first", "Least doubtful claim first"],
  words: (item) => [item.answer, wordsOf(item)],
});
