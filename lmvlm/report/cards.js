// Draws claims, as results.jsonl stores them. Words only ever become text nodes.
"use strict";

const cards = (() => {
  const MARKS = {
    correct: "✓", supported: "✓", incorrect: "✗", contradicted: "✗",
    inconclusive: "?", unsupported: "?", failed: "!", unjudged: "!", pending: "…",
  };
  // Escape codes, and the marks that reorder text on screen.
  const CONTROLS = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;
  const printable = (text) => text.replace(/\r\n?/g, "\n").replace(CONTROLS, "\ufffd");

  /** el("p.quiet", "words", node, [more]). Empty children are left out. */
  function el(name, ...children) {
    const [tag, ...classes] = name.split(".");
    const node = document.createElement(tag);
    node.classList.add(...classes);
    for (const child of children.flat(Infinity)) {
      if (child) node.append(child instanceof Node ? child : printable(String(child)));
    }
    return node;
  }

  /** Of a claim or a trial. A live page may set `pending` on a claim still being examined. */
  function outcome(judged) {
    if (judged.pending) return "pending";
    if (judged.inconclusive) return "inconclusive";
    return judged.weighing?.standing ?? judged.verdict ?? (judged.reason ? "unjudged" : "failed");
  }

  const doubt = (claim) =>
    claim.probability ?? claim.score ?? (claim.support == null ? null : 1 - claim.support);
  const number = (value) => (value == null ? "-" : value.toFixed(2));
  const tone = (word) => (Object.hasOwn(MARKS, word) ? word : "pending");
  const tag = (words) => words && el("span.tag", words);

  function badge(word) {
    const mark = el("i", MARKS[word] ?? "–");
    mark.ariaHidden = "true";
    return el(`span.badge.${tone(word)}`, mark, word);
  }

  function meter(value, name) {
    if (value == null) return null;
    const fill = el("span");
    fill.style.width = `${100 * value}%`;
    return el("span.meter", el("span", `${name} `, el("b", number(value))), el("span.track", fill));
  }

  /** Names and values; a name with no value is left out. */
  function facts(pairs) {
    const shown = (value) => (value instanceof Node || typeof value === "string" ? value : JSON.stringify(value));
    const rows = pairs.filter(([, value]) => value != null && value !== "");
    return rows.length > 0 && el("dl.facts", rows.map(([name, value]) => [el("dt", name), el("dd", shown(value))]));
  }

  function trial(each, index, examinee) {
    const says = (kind, who, words) => words && el(`p.says.${kind}`, el("b", who), words);
    return el(
      "section.trial",
      el("h4", `Trial ${index + 1}`, badge(outcome(each)), each.score != null && el("small", `score ${number(each.score)}`)),
      (each.turns ?? []).map((turn) => [says("asks", "Examiner", turn.question), says("answers", examinee, turn.answer)]),
      says("concludes", "Conclusion", each.weighing?.reason ?? each.conclusion),
      says("concludes", "Error", each.error),
    );
  }

  /** What holds a claim's quotation and evidence: its ruling, or a trial that agrees with it. */
  function weighing(claim) {
    if (claim.evidence || claim.cited) return claim.cited ?? claim;
    const all = (claim.trials ?? []).flatMap((each) => each.weighing ?? []);
    return all.find((each) => each.standing === claim.standing) ?? all[0] ?? {};
  }

  /** The evidence, and the trials as dialogues. */
  function examination(claim, examinee = "Examinee") {
    const { evidence = [] } = weighing(claim);
    return [
      evidence.length > 0 && el("section.evidence", el("h4", "Evidence"), evidence.map((each) => el("blockquote", each))),
      claim.trials?.length > 0 && el("div.trials", claim.trials.map((each, index) => trial(each, index, examinee))),
    ];
  }

  function why(claim) {
    const { quotation } = weighing(claim);
    const reason = claim.reason ?? claim.error;
    const quoted = quotation && !reason?.includes(quotation);
    return el("span.why", reason, quoted && [" ", el("q", quotation)]);
  }

  /** A claim that opens to its examination. `tags` add notes, `more` gives more nodes, `word` goes on the badge. */
  function claim(result, { tags = [], examinee, more, word = outcome(result) } = {}) {
    const { label, verdict, standing } = result;
    const notes = [
      label && verdict && label !== verdict && `≠ labelled ${label}`,
      result.review && "⚑ to review",
      result.inconclusive && "counts as incorrect",
      standing && (standing === "unsupported" ? "not in the evidence" : `${standing} by the evidence`),
      ...tags,
    ];
    const words = el("span.words", result.question && el("span.question", result.question), el("span.claim", result.claim));
    words.append(why(result), el("span.tags", notes.map(tag)));
    const card = el("details.card", el("summary", badge(word), words, meter(doubt(result), "doubt")));
    const rounded = (value) => (value == null ? null : number(value));
    const fill = () => card.append(el(
      "div.inside",
      examination(result, examinee),
      more?.(),
      facts([
        ["ID", result.id],
        ["Label", label],
        ["Score", rounded(result.score)],
        ["Calibrated", rounded(result.probability)],
        ...Object.entries(result.metadata ?? {}),
      ]),
    ));
    card.addEventListener("toggle", fill, { once: true });
    return card;
  }

  const GRAVEST_FIRST = ["incorrect", "contradicted", "inconclusive", "unsupported", "failed", "unjudged", "pending"];

  /**
   * Text with its claims marked in place. Spans count code points, and `offset` of them precede
   * the text. A click on a sentence, or on one of its marks, calls `pick` with those claims.
   * The `skipped` parts are greyed, and show their cause.
   */
  function marked(text, claims, pick, offset = 0, skipped = []) {
    const letters = Array.from(text);
    const placed = claims.filter((each) => each.span).sort((a, b) => a.span[0] - b.span[0]);
    const sentences = new Map();
    for (const each of placed) sentences.set(each.span[0], [...(sentences.get(each.span[0]) ?? []), each]);
    let done = 0;
    const upTo = (end) => letters.slice(done, (done = Math.max(done, end - offset))).join("");
    const aside = [...skipped];
    const unexamined = (end) => {
      const nodes = [];
      while (aside[0]?.span[0] < end) {
        const { span, cause } = aside.shift();
        const [before, words] = [upTo(span[0]), upTo(Math.min(span[1], end))];
        const node = el("span.skipped", words);
        node.dataset.cause = cause;
        nodes.push(before, words && node);
      }
      return [nodes, upTo(end)];
    };
    const picks = (node, chosen) => Object.assign(node, { onclick: () => pick?.(chosen) });
    const parts = Array.from(sentences, ([start, shared]) => {
      const words = shared.map(outcome);
      const gravest = GRAVEST_FIRST.find((word) => words.includes(word)) ?? words[0];
      const before = unexamined(start);
      const sentence = el(`mark.${tone(gravest)}`, upTo(Math.max(...shared.map((each) => each.span[1]))));
      const pins = shared.map((each, index) => {
        const pin = el(`button.pin.${tone(words[index])}`);
        pin.dataset.mark = MARKS[words[index]] ?? "–"; // Drawn by CSS, so that the text copies clean.
        pin.title = pin.ariaLabel = printable(`${words[index]}: ${each.claim}`);
        return picks(pin, [each]);
      });
      return [before, picks(sentence, shared), el("span.pins", pins)];
    });
    return el("div.prose", parts, unexamined(Infinity));
  }

  return { el, outcome, doubt, number, badge, tag, meter, facts, why, examination, claim, marked };
})();
