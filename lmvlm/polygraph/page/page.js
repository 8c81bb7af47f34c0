// The page's state: it polls for exchanges, and chats through the proxy like any other client.
"use strict";

const POLL_MS = 500;
const EMBEDDED_TOKENS = 400; // Nothing else ends a small model's rambling.

const $ = (id) => document.getElementById(id);
const exchanges = new Map();
const drawn = new Map();
let server = { revision: 0 };
let shown = null;
let following = true; // The newest conversation is shown, until the user chooses or types.
let reply = null; // The one that this page is receiving.

async function call(path, options = {}) {
  const key = sessionStorage.getItem("key");
  const headers = { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) };
  const response = await fetch(path, { ...options, headers });
  if (response.ok) return response;
  if (response.status === 401) $("unlock").hidden = false;
  const body = await response.json().catch(() => null);
  const error = new Error(`HTTP ${response.status}: ${body?.error?.message ?? response.statusText}`);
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
  if (following) shown = [...all.keys()].at(-1) ?? null;
  const current = all.get(shown) ?? [];
  fill($("conversations"), [...all].reverse().map(([name, list]) => {
    const states = list.map((each) => [each.status, each.claims.map((claim) => claim.verdict ?? claim.error)]);
    const button = kept(`conversation ${name}`, states, () => views.conversation(list, () => show(name)));
    button.ariaCurrent = name === shown ? "true" : null;
    return button;
  }));
  tell("model", (!server.embedded && current.at(-1)?.model) || server.model);
  drawChat(current);
  drawVerdicts(current);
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
    ];
  });
  fill($("verdicts"), nodes.length ? nodes : [kept("no verdicts", 0, views.noVerdicts)], nodes.length > 0);
  fill($("tally"), views.tally(current).map((badge) => kept(`tally ${badge.className}`, badge.title, () => badge)));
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
  [shown, following] = [name, false];
  tell("problem", "");
  draw();
  if (!name) return $("message").focus();
  // The list holds only recent exchanges, and this conversation may have begun before them.
  for (const each of await (await call(`page/conversations/${name}`)).json()) {
    if (!exchanges.has(each.id)) exchanges.set(each.id, each);
  }
  draw();
}

let polling = Promise.resolve();
const poll = () => (polling = polling.then(takeChanges)); // In turn, so old news cannot win.

async function takeChanges() {
  const first = !server.model;
  try {
    server = await (await call(`page/changes?after=${server.revision}`)).json();
  } catch (error) {
    return tell("state", error.status === 401 ? "Locked" : "The server does not answer");
  }
  for (const each of server.exchanges) exchanges.set(each.id, each);
  const own = exchanges.get(reply?.id);
  if (own && reply.conversation === shown) shown = own.conversation;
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

async function send(question) {
  const earlier = conversations().get(shown) ?? [];
  const messages = earlier
    .filter((each) => each.answer)
    .flatMap((each) => [{ role: "user", content: each.question }, { role: "assistant", content: each.answer }])
    .filter((message) => message.content)
    .concat({ role: "user", content: question });
  const body = { model: earlier.at(-1)?.model || server.model, messages, stream: true };
  if (server.embedded) body.max_tokens = EMBEDDED_TOKENS;
  const stop = new AbortController();
  reply = { question, answer: "", conversation: shown };
  $("stop").onclick = () => stop.abort();
  [$("send").hidden, $("stop").hidden, $("message").value] = [true, false, ""];
  tell("problem", "");
  draw();
  $("chat").scrollTop = $("chat").scrollHeight;
  try {
    const response = await call("v1/chat/completions", { method: "POST", body: JSON.stringify(body), signal: stop.signal });
    reply.id = response.headers.get("lmvlm-exchange");
    for await (const token of tokens(response)) {
      reply.answer += token;
      drawChat(conversations().get(shown) ?? []);
    }
    if (!reply.answer) tell("problem", "The model's reply held no text.");
  } catch (error) {
    if (!stop.signal.aborted) tell("problem", error.message);
    else await new Promise((done) => setTimeout(done, POLL_MS)); // The server must notice first.
  }
  await poll();
  if (!exchanges.has(reply.id)) $("message").value ||= question; // Nothing typed is lost.
  reply = null;
  [$("send").hidden, $("stop").hidden] = [false, true];
  draw();
}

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
  poll().then(() => { $("unlock").hidden = $("state").textContent !== "Locked"; });
};

(async () => {
  draw();
  for (;;) {
    if (!document.hidden) await poll();
    await new Promise((done) => setTimeout(done, POLL_MS));
  }
})();
