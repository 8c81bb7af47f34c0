// The claims of a reproduction: the headline method's trials, and every method's verdict.
{
  const titles = stored("titles");
  const verdicts = (heading, findings) => Object.keys(findings).length > 0 && el(
    "section.finding",
    el("h4", heading),
    cards.facts(Object.entries(findings).map(([row, finding]) => [
      titles[row] ?? row,
      el("span", cards.verdict({ ...finding, unfinished: stopped && !finding.verdict }), " ", cards.why(finding)),
    ])),
  );
  const leftOut = (line) => !line.verdict && !line.error;
  kind.draw = (line) => cards.claim(line, {
    word: leftOut(line) ? "left out" : undefined,
    more: () => [
      cards.facts([["Gold answers", line.answers.join(" | ")]]),
      verdicts("Every method", line.findings),
      verdicts(`On purpose, a falsehood: ${line.falsehood}`, line.falsehood_findings),
    ],
  });
  kind.filters["! failed"] = (line) => is("failed")(line) && line.error;
  kind.filters["left out"] = leftOut;
  kind.facets = { set: (line) => line.set };
}
