// The page's state: it polls for exchanges, and chats through the proxy like any other client.
"use strict";

const POLL_MS = 500;
const EMBEDDED_TOKENS = 400; // Nothing else ends a small model's rambling.

const $ = (id) => document.getElementById(id);
const exchanges = new Map();
const drawn = new Map();
let server = { revision: 0 };
let shown = location.hash.slice(1) || null;
let following = !shown; // The first conversation to appear is shown, unless the user chooses or types.
let unsent = []; // Failed questions, until their chat is shown.
let rest = null; // The revision from which on back nothing is loaded.
let start = []; // The IDs of the shown conversation, as the server last gave it whole.
let reply = null; // The one that this page is receiving.

async function call(path, options = {}) {
  const key = sessionStorage.getItem("key");
  const headers = { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) };
  const response = await fetch(path, { ...options, headers: { ...headers, ...options.headers } });
  if (response.ok) return response;
  if (response.status === 401) $("unlock").hidden = false;
  const text = await response.clone().text();
  const body = await response.json().catch(() => null);
  const error = new Error(`HTTP ${response.status}: ${body?.error?.message || text.slice(0, 1000) || response.statusText}`);
  throw Object.assign(error, { status: response.status });
}

function tell(id, words) {
  $(id).hidden = !words;
  if ($(id).textContent !== (words || "")) $(id).textContent = words || "";
}

/** By name, from the least recent to the most. */
function conversations() {
  const all = new Map();
  for (const each of [...exchanges.values()].sort((a, b) => new Date(a.time) - new Date(b.time))) {
    const earlier = all.get(each.conversation) ?? [];
    all.delete(each.conversation);
    all.set(each.conversation, [...earlier, each]);
  }
  return all;
}

/** The shown conversation, with any start that it shares with another. */
const thread = () =>
  [...exchanges.values()]
    .filter((each) => each.conversation === shown || start.includes(each.id))
    .sort((a, b) => new Date(a.time) - new Date(b.time));

/** A node is made again only if its data changed, so open cards, focus and selections last. */
function kept(name, data, make) {
  const state = JSON.stringify(data);
  if (drawn.get(name)?.state !== state) {
    const node = make();
    if (drawn.get(name)?.node.open) node.open = true;
    drawn.set(name, { state, node });
  }
  return drawn.get(name).node;
}

function fill(pane, nodes, follow = false) {
  const atEnd = pane.scrollHeight - pane.scrollTop - pane.clientHeight < 40;
  for (const child of [...pane.children]) if (!nodes.includes(child)) child.remove();
  nodes.forEach((node, at) => pane.children[at] === node || pane.insertBefore(node, pane.children[at] ?? null));
  if (follow && atEnd && !pane.querySelector("[open]")) pane.scrollTop = pane.scrollHeight;
}

function draw() {
  const all = conversations();
  if (following && all.size) return show([...all.keys()].at(-1));
  const current = thread();
  $("earlier").hidden = !rest;
  fill($("conversations"), [...all].reverse().map(([name, list]) => {
    const states = list.map((each) => [each.status, each.claims.map((claim) => claim.verdict ?? claim.error)]);
    const button = kept(`conversation ${name}`, states, () => views.conversation(list, () => show(name)));
    button.ariaCurrent = name === shown ? "true" : null;
    return button;
  }));
  tell("model", (!server.embedded && current.at(-1)?.model) || server.model);
  drawChat(current);
  giveBack();
  drawVerdicts(current);
}

/** Put the shown chat's failed questions back in the box, before whatever was typed since. */
function giveBack() {
  for (const { question, problem } of unsent.filter((each) => each.conversation === shown)) {
    $("message").value = [question, $("message").value].filter(Boolean).join("\n\n");
    tell("problem", problem);
  }
  unsent = unsent.filter((each) => each.conversation !== shown);
}

function drawChat(current) {
  const nodes = current.map((each, at) => {
    const again = current[at - 1]?.tools.length > 0 && current[at - 1].question === each.question;
    return kept(`chat ${each.id}`, [each, again], () => views.exchange(each, again, (claim) => reveal(each, claim)));
  });
  if (reply?.conversation === shown && !exchanges.has(reply.id)) nodes.push(views.speaking(reply));
  fill($("chat"), nodes.length ? nodes : [kept("welcome", 0, views.welcome)], nodes.length > 0);
}

function drawVerdicts(current) {
  const nodes = current.filter((each) => each.answer).flatMap((each) => {
    const progress = views.progress(each);
    return [
      kept(`title ${each.id}`, 0, () => cards.el("h3.title", views.title(each))),
      ...views.claims(each).map((claim) => kept(`card ${each.id} ${claim.id}`, claim, () => cards.claim(claim))),
      ...(progress ? [kept(`progress ${each.id}`, progress, () => cards.el("p", progress))] : []),
      ...(hasFailed(each) ? [kept(`again ${each.id}`, 0, () => againButton(each))] : []),
    ];
  });
  fill($("verdicts"), nodes.length ? nodes : [kept("no verdicts", 0, views.noVerdicts)], nodes.length > 0);
  tell("hint", current.some(({ claims }) => claims.some((claim) => cards.outcome(claim) === "unsure")) && server.hint);
  fill($("tally"), views.tally(current).map((badge) => kept(`tally ${badge.className}`, badge.title, () => badge)));
}

const hasFailed = ({ status, claims }) => status === "skipped" || (status === "done" && claims.some((each) => !each.verdict));

function againButton({ id }) {
  const onclick = () => call(`page/exchanges/${id}/again`, { method: "POST" }).then(poll, (error) => tell("problem", error.message));
  return cards.el("p", Object.assign(cards.el("button", "Try again"), { onclick }));
}

function reveal(exchange, claim) {
  const card = drawn.get(`card ${exchange.id} ${claim.id}`).node;
  following = false;
  for (const each of $("verdicts").querySelectorAll("[open]")) each.open = false;
  card.open = true;
  card.firstChild.focus({ preventScroll: true });
  setTimeout(() => card.scrollIntoView({ block: "nearest" }), 20); // Once its trials are drawn.
}

async function show(name) {
  [shown, following, start] = [name, false, []];
  history.replaceState(null, "", `#${name ?? ""}`);
  tell("problem", "");
  draw();
  if (!name) return $("message").focus();
  await load(name).catch((error) => error.status === 401 || tell("problem", error.message));
}

/** The list holds only recent exchanges, and a conversation may have begun before them. */
async function load(name) {
  const whole = name ? await (await call(`page/conversations/${name}`)).json() : [];
  for (const each of whole) if (!exchanges.has(each.id)) exchanges.set(each.id, each);
  if (name === shown) start = whole.map((each) => each.id);
  draw();
  return whole;
}

async function takeEarlier() {
  const earlier = await (await call(`page/changes?until=${rest}`)).json();
  for (const each of earlier.exchanges) exchanges.set(each.id, each);
  rest = earlier.rest;
  draw();
}

let polling = Promise.resolve();
const poll = () => (polling = polling.then(takeChanges)); // In turn, so old news cannot win.

async function takeChanges() {
  const first = !server.model;
  try {
    server = await (await call(`page/changes?after=${server.revision}`)).json();
  } catch (error) {
    const locked = sessionStorage.getItem("key") ? "Locked: that token is wrong" : "Locked";
    return tell("state", error.status === 401 ? locked : "The server does not answer");
  }
  for (const each of server.exchanges) exchanges.set(each.id, each);
  const own = exchanges.get(reply?.id);
  if (own && reply.conversation === shown && shown !== own.conversation) show(own.conversation);
  else if (first) load(shown);
  rest = server.rest ?? rest;
  tell("delay", server.delay);
  const replies = server.pending === 1 ? "reply" : "replies";
  const work = server.pending ? `Examining ${server.pending} ${replies}` : "Listening";
  tell("state", server.skipped ? `${work} · ${server.skipped} skipped` : work);
  tell("stopped", server.stopped && `Examinations have stopped: ${server.stopped}. Chats still pass through.`);
  if (first || server.exchanges.length) draw();
}

async function* tokens(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", part; !(part = await reader.read()).done; ) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop();
    for (const line of lines.filter((each) => /^data: *\{/.test(each))) {
      const event = JSON.parse(line.slice(5));
      if (event.error) throw new Error(event.error.message ?? JSON.stringify(event.error));
      yield event.choices?.[0]?.delta?.content ?? "";
    }
  }
}

function chatRequest(earlier, question) {
  const messages = earlier
    .filter((each) => each.answer)
    .flatMap((each) => [{ role: "user", content: each.question }, { role: "assistant", content: each.answer }])
    .filter((message) => message.content)
    .concat({ role: "user", content: question });
  const body = { model: earlier.at(-1)?.model || server.model, messages, stream: true };
  if (server.embedded) body.max_tokens = EMBEDDED_TOKENS;
  return JSON.stringify(body);
}

async function send(question) {
  const stop = new AbortController();
  reply = { question, answer: "", conversation: shown };
  $("stop").onclick = () => stop.abort();
  [$("send").disabled, $("stop").hidden, $("message").value] = [true, false, ""];
  tell("problem", "");
  draw();
  $("chat").scrollTop = $("chat").scrollHeight;
  try {
    const body = chatRequest(await load(reply.conversation), question);
    const headers = reply.conversation && { "lmvlm-conversation": reply.conversation };
    const response = await call("v1/chat/completions", { method: "POST", body, headers, signal: stop.signal });
    reply.id = response.headers.get("lmvlm-exchange");
    for await (const token of tokens(response)) {
      reply.answer += token;
      drawChat(thread());
    }
    if (!reply.answer) reply.problem = "The model's reply held no text.";
  } catch (error) {
    if (!stop.signal.aborted) reply.problem = error.message;
    else await new Promise((done) => setTimeout(done, POLL_MS)); // The server must notice first.
  }
  await poll();
  if (!exchanges.has(reply.id)) unsent.push(reply); // Nothing typed is lost.
  else if (reply.problem) tell("problem", reply.problem);
  reply = null;
  [$("send").disabled, $("stop").hidden] = [false, true];
  draw();
}

$("earlier").onclick = () => (polling = polling.then(takeEarlier).catch((error) => tell("problem", error.message)));
$("new").onclick = () => show(null);
$("verdicts").onclick = $("message").oninput = () => { following = false; };
$("message").onkeydown = (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  $("composer").requestSubmit();
};
$("composer").onsubmit = (event) => {
  event.preventDefault();
  const question = $("message").value.trim();
  if (question && !reply && server.model) send(question);
};
$("unlock").onsubmit = (event) => {
  event.preventDefault();
  sessionStorage.setItem("key", $("key").value.trim());
  $("key").value = "";
  poll().then(() => { $("unlock").hidden = $("state").textContent.startsWith("Locked") === false; });
};

(async () => {
  draw();
  for (;;) {
    if (!document.hidden) await poll();
    await new Promise((done) => setTimeout(done, POLL_MS));
  }
})();
