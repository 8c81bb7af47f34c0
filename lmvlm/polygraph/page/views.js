// Exchanges to nodes. Words only ever become text nodes, by way of cards.el.
"use strict";

const views = (() => {
  const { el } = cards;
  const claims = (exchange) =>
    exchange.claims.map((claim) => ({ ...claim, pending: !claim.verdict && !claim.error }));
  const title = (exchange) => (exchange.question || exchange.answer || "Tool call").slice(0, 200);

  /** A count for each outcome; `brief` leaves its word to the tooltip. */
  function tally(exchanges, brief = false) {
    const all = exchanges.flatMap(claims).map(cards.outcome);
    return ["correct", "incorrect", "unsure", "inconclusive", "failed"].flatMap((word) => {
      const count = all.filter((each) => each === word).length;
      if (!count) return [];
      const badge = cards.badge(word);
      badge.title = badge.ariaLabel = `${count} ${word}`;
      badge.lastChild.textContent = brief ? count : badge.title;
      return badge;
    });
  }

  function conversation(exchanges, open) {
    const time = new Date(exchanges.at(-1).time);
    const today = time.toDateString() === new Date().toDateString();
    const when = time.toLocaleString([], today ? { timeStyle: "short" } : { month: "short", day: "numeric" });
    const skipped = exchanges.some((each) => each.status === "skipped") && cards.tag("skipped");
    const marks = el("small", el("time", when), tally(exchanges, true), skipped);
    return Object.assign(el("button.conversation", el("span.title", title(exchanges[0])), marks), { onclick: open });
  }

  /** In the chat pane. `again` is for a question that was shown before its tool call. */
  function exchange(said, again, pick) {
    const tags = [
      said.source !== "chat" && "sent to /v1/check",
      said.tools.map((name) => `called ${name}`),
      said.reasoning && "reasoning left out",
      said.cut_off && "cut off",
    ].flat().filter(Boolean);
    return el(
      `article.exchange.${said.status}`,
      !again && said.question && el("p.asked", said.question),
      said.answer && marked({ text: said.answer, layout: said.layout, claims: claims(said), skipped: said.skipped_parts }, ([claim]) => pick(claim)),
      el("span.tags", tags.map(cards.tag)),
      said.skipped.length > 0 && el("p.notice.inconclusive", el("b", "Skipped. "), said.skipped.join(" ")),
    );
  }

  const speaking = ({ question, answer }) =>
    el("article.exchange.speaking", el("p.asked", question), el("div.prose", answer));

  /** Under an exchange's verdicts, where they do not tell all. */
  function progress(said) {
    if (said.status === "waiting") return "Waiting its turn…";
    if (said.status === "examining") return claims(said).some((each) => each.pending) ? "" : "Finding claims…";
    if (said.status === "skipped") return "Not examined.";
    if (said.claims.length) return "";
    return said.skipped.length ? "Not examined." : "No factual claim to examine.";
  }

  const welcome = () => el(
    "div.empty",
    el("h3", "Ask a question, and watch the answer be cross-examined"),
    el("p", "Or point any OpenAI-compatible client here, and its conversations appear on this page."),
    el("code", new URL("v1", location).href),
  );

  const noVerdicts = () => el(
    "div.empty",
    el("span.tags", ["correct", "incorrect", "unsure"].map(cards.badge)),
    el("p", "An examiner questions the model about each claim that it makes. Open a verdict to read the examination."),
  );

  return { claims, title, tally, conversation, exchange, speaking, progress, welcome, noVerdicts };
})();
