// The reader says which verdicts are right. The browser keeps that, and it is downloaded as labels.
{
  const STORE = `lmvlm labels ${location.pathname}`;
  const OTHER = { correct: "incorrect", incorrect: "correct" };

  /** A line of labels.jsonl without its label (see labels.py). `owner` is the answer that holds a claim. */
  const keyOf = ({ id, question = "", claim, answer }, owner) =>
    JSON.stringify({ id, question, claim: claim ?? answer, in_answer: owner?.answer, in_reply_to: owner?.question });
  const withoutId = (key) => JSON.stringify({ ...JSON.parse(key), id: undefined });
  const keys = new Map(rows.flatMap((row) => [[row, keyOf(row)], ...(row.claims ?? []).map((claim) => [claim, keyOf(claim, row)])]));
  const onPage = new Set(keys.values());

  let marks = {}; // Labels by key. Those that match nothing here are kept, for a later run.
  let moved = new Map(); // Their keys, by their words: IDs shift when a file is edited.
  const markOf = (key) => (marks[key] || !moved.size ? key : moved.get(withoutId(key)) ?? key);
  const labelOf = (key) => marks[markOf(key)];
  const labelled = () => [...onPage].filter(labelOf);

  /** Another tab may have changed the marks. Where a browser keeps nothing, they last until the page is closed. */
  function read() {
    try {
      marks = JSON.parse(localStorage.getItem(STORE)) ?? {};
    } catch {}
    moved = new Map(Object.keys(marks).filter((key) => !onPage.has(key)).map((key) => [withoutId(key), key]));
  }

  function toggle(key, label) {
    read();
    const was = labelOf(key);
    delete marks[markOf(key)];
    if (was !== label) marks[key] = label;
    try {
      localStorage.setItem(STORE, JSON.stringify(marks));
    } catch {}
    refresh();
  }

  const press = (button) => Object.assign(button, { ariaPressed: String(labelOf(button.name) === button.value) });

  function refresh() {
    read();
    const { length } = labelled();
    [tally.textContent, bar.hidden] = [`${counted(length, "verdict")} marked`, !length];
    document.querySelectorAll(".review button").forEach(press);
  }

  const [tally, download] = [el("b"), el("button", "Download labels")];
  const advice = el("span.quiet", "Then run the same command with ", el("code", "--labels labels.jsonl"), ". It makes no new call.");
  const bar = el("div.panel.labels", tally, download, advice);
  download.onclick = () => {
    const lines = labelled().map((key) => `${JSON.stringify({ ...JSON.parse(key), label: labelOf(key) })}\n`);
    Object.assign(el("a"), { href: URL.createObjectURL(new Blob(lines)), download: "labels.jsonl" }).click();
  };

  cards.controls = (judged) => {
    if (!judged.verdict) return null;
    const [key, side] = [keys.get(judged), cards.side(judged)];
    const button = (word, label) =>
      press(Object.assign(el("button.chip", word), { name: key, value: label, title: `Label it ${label}`, onclick: () => toggle(key, label) }));
    const subject = cards.outcome(judged) === "unsure" ? "This lean is" : "This verdict is";
    return el("span.review", subject, button("right", side), button("wrong", OTHER[side]));
  };

  addEventListener("storage", refresh);
  refresh();
  document.body.append(bar);
}
