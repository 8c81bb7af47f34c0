// A list to search, filter and sort. Only one page of it is ever drawn.
const { el } = cards;
const stored = (id) => JSON.parse(document.getElementById(id).textContent);
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

const rows = stored("rows");
const { stopped } = document.body.dataset;
if (stopped) {
  for (const each of rows.flatMap((row) => [row, ...(row.claims ?? [])])) each.unfinished = Boolean(each.error) && !each.verdict;
}

/** A text (see marked.js), and beside it the cards of its claims, of which only `shown` are in view. */
function passage(text, shown = text.claims, card = cards.claim) {
  const { claims } = text;
  const drawn = new Map([...new Set([...shown, ...claims])].map((claim) => [claim, card(claim, { sentence: () => marked.sentence(text, claim) })]));
  for (const [claim, node] of drawn) node.hidden = !shown.includes(claim);
  const pick = (chosen) => {
    for (const [claim, node] of drawn) node.open = chosen.includes(claim);
    for (const claim of chosen) drawn.get(claim).hidden = false;
    drawn.get(chosen[0]).firstChild.focus();
  };
  return el("div.passage", marked(text, pick), claims.length > 0 && el("div.beside", [...drawn.values()]));
}

/** Search ignores case, accents, and the shapes of quotation marks and dashes. */
const PLAIN = { ł: "l", ø: "o", đ: "d", ð: "d", ħ: "h", ı: "i", ß: "ss", æ: "ae", œ: "oe", þ: "th", ς: "σ" };
const folded = (words) =>
  words.flat(Infinity).join("\n").normalize("NFKD").toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[‘’‚ʼ′`]/g, "'")
    .replace(/[“”„«»]/g, '"')
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/[łøđðħıßæœþς]/g, (letter) => PLAIN[letter]);
const wordsOf = (claim) => [
  claim.id, claim.question, claim.claim, claim.reason, claim.error,
  Object.values(claim.metadata ?? {}).map((value) => (typeof value === "string" ? value : JSON.stringify(value))),
  (claim.trials ?? []).map((trial) => trial.turns.map((turn) => [turn.question, turn.answer])),
];

const ORDERS = ["In order", "Most doubtful first", "Least doubtful first"];

/**
 * Lists the rows of a `kind` of run. A row is a claim, or holds some in `claims`.
 *   draw(row, claims)  its node, with those of its claims that are wanted
 *   filters            by name, tests of a claim
 *   rowFilters         by name, tests of a whole row
 *   facets             by name, a row's value to choose among
 *   orders             the names of the three orders
 *   rowNoun            what a row is, if rows are counted too
 *   words(item)        what is searched of a row or a claim
 */
function browse(rows, { draw, filters, rowFilters = {}, facets = {}, noun = "claim", rowNoun, words = wordsOf, doubt = cards.doubt, orders = ORDERS }) {
  const PAGE = 50;
  const claimsOf = (row) => row.claims ?? [row];
  const texts = new Map();
  const textOf = (item) => texts.get(item) ?? texts.set(item, folded(words(item))).get(item);
  let [found, page] = [[], 0];

  const control = (node, name, settings) => Object.assign(node, { ariaLabel: name, ...settings });
  const choice = (name, options) => control(el("select", options.map((each) => el("option", each))), name, { onchange: find });
  const search = control(el("input"), "Search", { type: "search", placeholder: "Search", oninput: find });
  const order = choice("Order", orders);
  const menus = Object.entries(facets).flatMap(([name, of]) => {
    const values = [...new Set(rows.map(of))].filter(Boolean);
    return values.length > 1 ? { of, values, menu: choice(name, [`Every ${name}`, ...values]) } : [];
  });
  const all = rows.flatMap(claimsOf);
  const chips = [
    { name: "all" },
    ...Object.entries(filters).map(([name, ofClaim]) => ({ name, ofClaim })).filter(({ ofClaim }) => all.some(ofClaim)),
    ...Object.entries(rowFilters).map(([name, ofRow]) => ({ name, ofRow })).filter(({ ofRow }) => rows.some(ofRow)),
  ].map((each) => ({ ...each, chip: el("button.chip", `${each.name} `, el("small")) }));
  let [filter] = chips;
  for (const each of chips) each.chip.onclick = () => { filter = each; find(); };
  const status = Object.assign(el("p.quiet"), { role: "status" });
  const list = el("div.panel.list");
  const turner = (name, step) => Object.assign(el("button", name), { onclick: () => { show(page + step); tools.scrollIntoView(); } });
  const [back, place, on] = [turner("Previous", -1), el("span.quiet"), turner("Next", 1)];
  const pager = el("nav.pager", back, place, on);
  const tools = el(
    "div.tools",
    el("div", search, menus.map(({ menu }) => menu), order),
    el("div", chips.map(({ chip }) => chip), status),
  );

  function find() {
    const terms = folded([search.value]).split(/\s+/).filter(Boolean);
    const matches = (item) => terms.every((term) => textOf(item).includes(term));
    const chosen = menus.filter(({ menu }) => menu.selectedIndex);
    const searched = rows
      .filter((row) => chosen.every(({ of, values, menu }) => of(row) === values[menu.selectedIndex - 1]))
      .flatMap((row) => {
        const claims = claimsOf(row).filter(matches);
        if (claims.length) return { row, claims };
        return matches(row) ? { row, claims: [...claimsOf(row)] } : [];
      });
    const hits = searched.flatMap(({ claims }) => claims);
    for (const each of chips) {
      const passing = each.ofRow ? searched.filter(({ row }) => each.ofRow(row)) : hits.filter(each.ofClaim ?? Boolean);
      each.chip.lastChild.textContent = passing.length.toLocaleString("en");
      each.chip.ariaPressed = String(each === filter);
    }
    const { ofClaim, ofRow = Boolean } = filter;
    found = ofClaim
      ? searched.map(({ row, claims }) => ({ row, claims: claims.filter(ofClaim) })).filter(({ claims }) => claims.length)
      : searched.filter(({ row }) => ofRow(row));
    if (order.selectedIndex) {
      const sign = order.selectedIndex === 1 ? -1 : 1;
      const rank = (claim) => (claim && doubt(claim) != null ? sign * doubt(claim) : 2); // The unjudged go last.
      for (const { claims } of found) claims.sort((a, b) => rank(a) - rank(b));
      found.sort((a, b) => rank(a.claims[0]) - rank(b.claims[0]));
    }
    const share = (count, total, name) => (count < total ? `${count.toLocaleString("en")} of ` : "") + counted(total, name);
    const size = found.reduce((sum, { claims }) => sum + claims.length, 0);
    status.textContent = share(size, all.length, noun) + (rowNoun ? ` in ${share(found.length, rows.length, rowNoun)}` : "");
    show(0);
  }

  function show(number) {
    const pages = Math.ceil(found.length / PAGE);
    page = number;
    list.replaceChildren(...found.slice(page * PAGE, (page + 1) * PAGE).map(({ row, claims }) => draw(row, claims)));
    if (!pages) list.append(el("p.nothing", rows.length ? "Nothing matches." : `No ${noun}s.`));
    place.textContent = `Page ${page + 1} of ${pages}`;
    [back.disabled, on.disabled, pager.hidden] = [page === 0, page === pages - 1, pages < 2];
  }

  find();
  tools.hidden = !all.length && rows.length < 2;
  document.getElementById("browser").append(tools, list, pager);
}
