// The reader says which verdicts are right. The browser keeps that, and it is downloaded as labels.
{
  const STORE = `lmvlm labels ${location.pathname}`;
  const OTHER = { correct: "incorrect", incorrect: "correct" };
  const keyOf = ({ id, question, claim, answer }) => JSON.stringify({ id, question: question ?? "", claim: claim ?? answer });
  const labels = new Map();
  try {
    const kept = JSON.parse(localStorage.getItem(STORE)) ?? {};
    const keys = Object.keys(kept).length ? rows.flatMap((row) => [row, ...(row.claims ?? [])]).map(keyOf) : [];
    for (const key of keys) if (kept[key]) labels.set(key, kept[key]);
  } catch {} // Where a browser keeps nothing, the labels last until the page is closed.

  const [tally, download] = [el("b"), el("button", "Download labels")];
  const advice = el("span.quiet", "Then run the same command with ", el("code", "--labels labels.jsonl"), ". It makes no new call.");
  const bar = el("div.panel.labels", tally, download, advice);
  const retell = () => ([tally.textContent, bar.hidden] = [`${counted(labels.size, "verdict")} marked`, !labels.size]);
  download.onclick = () => {
    const lines = Array.from(labels, ([key, label]) => `${JSON.stringify({ ...JSON.parse(key), label })}\n`);
    Object.assign(el("a"), { href: URL.createObjectURL(new Blob(lines)), download: "labels.jsonl" }).click();
  };

  cards.controls = (judged) => {
    if (!judged.verdict) return null;
    const key = keyOf(judged);
    const press = () => buttons.forEach((each) => (each.ariaPressed = String(labels.get(key) === each.value)));
    const button = (name, label) => Object.assign(el("button.chip", name), {
      value: label,
      title: `Label it ${label}`,
      onclick() {
        if (labels.get(key) === label) labels.delete(key);
        else labels.set(key, label);
        press();
        retell();
        try {
          localStorage.setItem(STORE, JSON.stringify(Object.fromEntries(labels)));
        } catch {}
      },
    });
    const buttons = [button("right", judged.verdict), button("wrong", OTHER[judged.verdict])];
    press();
    return el("span.review", cards.outcome(judged) === "unsure" ? "This lean is" : "This verdict is", buttons);
  };

  retell();
  document.body.append(bar);
}
