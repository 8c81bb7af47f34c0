// The verdicts that changed, with the two runs side by side.
{
  const changes = stored("rows");
  const move = (change) => `${change.before} → ${change.after}`;
  const moves = [...new Set(changes.map(move))].sort();
  const doubts = (row) => (row.claims ?? [row]).map(cards.doubt).filter((each) => each != null);
  const words = kind.words ?? wordsOf;
  const side = (name, row) => el("div.side", el("b.run", name), kind.draw(row));
  browse(changes, {
    noun: "change",
    draw: (change) => el("div.change", side("A", change.a), side("B", change.b)),
    filters: {
      ...Object.fromEntries(moves.map((name) => [name, (change) => move(change) === name])),
      "only B matches the label": (change) => change.after === change.b.label,
      "only A matches the label": (change) => change.before === change.a.label,
    },
    words: ({ a, b }) => [a, b, ...(a.claims ?? []), ...(b.claims ?? [])].map(words),
    doubt: ({ b }) => (doubts(b).length ? Math.max(...doubts(b)) : null),
  });
}
