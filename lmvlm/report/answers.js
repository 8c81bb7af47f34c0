// Answers with their claims marked in place, the worst first.
Object.assign(kind, {
  arrange(answers) {
    const rank = (each) => (each.verdict === "incorrect" ? 4 : each.verdict ? 0 : each.claims.length ? 2 : -1) + (each.score ?? 0);
    return answers.sort((a, b) => rank(b) - rank(a));
  },
  draw(answer, shown) {
    const { id, question, label, verdict, claims } = answer;
    const background = cards.facts(Object.entries(answer.metadata));
    return el(
      "article.answer",
      el(
        "header",
        el("div", el("small", `ID ${id}`), question && el("div.asked", question)),
        el(
          "span.scores",
          cards.tag(label && verdict && label !== verdict && `≠ labelled ${label}`),
          cards.badge(verdict ?? (claims.length ? "failed" : "no claim")),
          cards.meter(answer.score, "doubt"),
        ),
      ),
      answer.answer.trim()
        ? passage({ text: answer.answer, claims, skipped: answer.skipped }, shown)
        : el("p.nothing", "The answer is empty."),
      background && el("details.more", el("summary", "The row's other columns"), background),
    );
  },
  facets: {
    verdict: (answer) => answer.verdict ?? (answer.claims.length ? "failed" : "no claim"),
    "match with the label": ({ label, verdict }) =>
      label && verdict && (label === verdict ? "as labelled" : label === "incorrect" ? "missed" : "false alarm"),
  },
  orders: ["Worst first", "Most doubtful claim first", "Least doubtful claim first"],
  words: (item) => [item.answer, wordsOf(item)],
});
