// A checked document, in passages short enough that each claim's card stays near its sentence.
Object.assign(kind, {
  arrange(claims) {
    const MOST = 8;
    const { text, layout, skipped } = stored("prose");
    const letters = Array.from(text);
    const between = (start, end) => letters.slice(start, end).join("");
    const passages = [{ offset: 0, claims: [] }];
    let end = 0;
    for (const claim of claims.filter((each) => each.span).sort((a, b) => a.span[0] - b.span[0])) {
      const [start, held] = [claim.span[0], passages.at(-1).claims.length];
      if (held && start >= end) {
        // After the first blank line, so that a heading stays with what follows it.
        const gap = between(end, start);
        const paragraph = gap.match(/^[^]*?\n\s*\n/) ?? (held >= MOST && (gap.match(/^.*\r?\n/) ?? [gap]));
        if (paragraph) passages.push({ offset: end + Array.from(paragraph[0]).length, claims: [] });
      }
      passages.at(-1).claims.push(claim);
      end = Math.max(end, claim.span[1]);
    }
    passages.at(-1).claims.push(...claims.filter((each) => !each.span));
    return passages.map((each, index) => {
      const next = passages[index + 1]?.offset ?? letters.length;
      const own = skipped.filter(({ span }) => span[0] < next && each.offset < span[1]);
      return { ...each, letters, layout, range: [each.offset, next], text: between(each.offset, next), skipped: own };
    });
  },
  draw: passage,
  words: (item) => [item.text, wordsOf(item)],
});
