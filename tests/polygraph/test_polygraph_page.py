import threading
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from aiohttp import web
from playwright.sync_api import expect

from lmvlm.polygraph.guard import Access
from lmvlm.polygraph.records import Exchange
from lmvlm.polygraph.store import Store
from lmvlm.records.findings import Reading, Result
from tests.loopback import FALSE, TRUE, completion, error
from tests.polygraph.serving import CHAT, END, Polygraph, chatting, event, is_chat, stream, until

MARKUP = "</script><img src=x onerror=alert(1)><b>bold</b>"

expect.set_options(timeout=30_000)


@pytest.fixture
def page(browser):
    page, problems = browser.new_page(), []
    page.on("pageerror", lambda problem: problems.append(problem))
    page.on("dialog", lambda dialog: problems.append(dialog.message))
    yield page
    page.close()
    assert not problems


def say(page, words, model="fake"):
    expect(page.locator("#model")).to_have_text(model)
    page.get_by_label("Message").fill(words)
    press(page, "Send")


def press(page, name):
    page.get_by_role("button", name=name).click()


def chats(server):
    return [call.body for call in server.calls if is_chat(call)]


def test_a_chat_streams_in_and_its_verdicts_arrive_beside_it(server, page):
    release = threading.Event()
    parts = event({"content": f"🙂 Hello! {TRUE}"}), release, event({"content": f" {FALSE}"}), *END
    chatting(server, lambda call: stream(call, *parts))
    with Polygraph(server.model) as proxy:
        page.goto(proxy.url)
        say(page, f"{CHAT} about cities.")
        expect(page.locator(".speaking")).to_contain_text(TRUE)
        release.set()
        expect(page.locator(".card > summary .badge")).to_have_text(["✓correct", "✗incorrect"])
        expect(page.locator("#chat mark")).to_have_text([TRUE, FALSE])
        page.locator("#chat mark.incorrect").click()
        expect(page.locator(".card[open]")).to_contain_text("You will find Turin in Italy.")

        say(page, f"{CHAT} again.")
        expect(page.locator("#tally")).to_contain_text("2 incorrect")
        expect(page.locator(".conversation")).to_have_count(1)
        expect(page.locator(".card[open]")).to_have_count(1)
        roles = [each["role"] for each in chats(server)[-1]["messages"]]
        assert roles == ["user", "assistant", "user"]


def test_proxied_conversations_show_and_markup_stays_text(server, page):
    chatting(server, f"Turin is in Spain, says `{MARKUP}`.")
    with Polygraph(server.model) as proxy:
        requested = []
        page.on("request", lambda request: requested.append(request.url))
        page.set_viewport_size({"width": 360, "height": 700})
        page.goto(proxy.url)
        asked = [{"role": "user", "content": f"{CHAT} {MARKUP}"}]
        proxy.client.chat.completions.create(model=MARKUP, messages=asked)
        page.locator("#chat mark.incorrect").first.click()
        for place in (".asked", "#chat .prose", ".claim", ".conversation", "#model"):
            expect(page.locator(place)).to_contain_text(MARKUP)
        expect(page.locator("#chat code")).to_have_text(MARKUP)
        assert page.locator("body img, body script").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        assert min(page.locator(".pin").bounding_box()[side] for side in ("width", "height")) > 30
        assert all(url.startswith(proxy.url) for url in requested)


def test_a_verdict_with_no_quotation_opens_to_its_reason(server, page):
    cited = Reading(standing="unsupported", contradiction=0, reason="Unsaid.", evidence=["Rain."])
    claim = Result(id="1.1", claim=TRUE, verdict="incorrect", reason="Unsaid.", cited=cited)
    Path("findings").mkdir()
    with closing(Store(Path("findings"))) as store:
        store.save(Exchange(source="claims", model="", answer=TRUE, status="done", claims=[claim]))
    with Polygraph(server.model) as proxy:
        page.goto(proxy.url)
        page.locator(".card > summary").click()
        expect(page.locator(".inside")).to_contain_text("VerdictincorrectReasonUnsaid.")


def test_a_reply_that_hangs_or_stalls_is_given_up_and_can_be_asked_again(server, page):
    page.clock.install()
    with Polygraph(server.model, timeout=300) as proxy:
        page.goto(proxy.url)
        chatting(server, lambda call: stream(call, b": still here\n\n", threading.Event()))
        say(page, CHAT)
        until(lambda: server.in_flight)
        page.clock.fast_forward(20_000)
        expect(page.locator("#chat")).to_contain_text("This page gives up after 300 s.")
        page.clock.fast_forward(300_000)
        expect(page.get_by_role("alert")).to_have_text("The model sent nothing for 300 s.")
        until(lambda: not server.in_flight)

        chatting(server, lambda call: stream(call, event({"content": FALSE}), threading.Event()))
        press(page, "Ask again")
        expect(page.locator(".speaking")).to_contain_text(FALSE)
        page.clock.fast_forward(300_000)
        expect(page.get_by_role("alert")).to_have_text("The model sent nothing for 300 s.")

        chatting(server, TRUE)
        press(page, "Ask again")
        expect(page.locator("#chat mark")).to_have_text([FALSE, TRUE])
        expect(page.get_by_role("button", name="Ask again")).to_be_hidden()
        assert chats(server)[-1]["messages"] == [{"role": "user", "content": CHAT}]


def test_a_new_chat_opens_during_a_first_reply_whose_failure_still_shows(server, page):
    release = threading.Event()

    async def breaks(call):
        response = await stream(call, event({"content": TRUE}), release)
        call.request.transport.close()
        return response

    chatting(server, breaks)
    with Polygraph(server.model) as proxy:
        page.goto(proxy.url)
        say(page, f"{CHAT} one.")
        expect(page.locator(".speaking")).to_contain_text(TRUE)
        first = page.url
        press(page, "New chat")
        chatting(server, FALSE)
        say(page, f"{CHAT} two.")
        release.set()
        expect(page.locator(".conversation", has_text="one.")).to_contain_text("reply failed")
        expect(page.locator("#chat mark")).to_have_text([FALSE])
        page.get_by_label("Message").fill("Half a thought")
        page.reload()
        expect(page.get_by_label("Message")).to_have_value("Half a thought")
        page.goto(first)
        expect(page.locator(".asked")).to_have_text(f"{CHAT} one.")
        expect(page.get_by_role("alert")).to_have_text("The reply broke off.")
        expect(page.get_by_role("button", name="Ask again")).to_be_visible()


def test_a_restart_moves_old_chats_to_the_new_model_and_may_lock_the_page(server, page):
    chatting(server, TRUE)
    with Polygraph(server.model) as proxy:
        proxy.chat()
        page.goto(proxy.url)
        expect(page.locator("#tally")).to_contain_text("1 correct")
    again = {"access": Access(token="a-token"), "port": urlsplit(proxy.url).port}
    with Polygraph(replace(server.model, model="newer"), **again):
        expect(page.locator("#state")).to_have_text("Locked")
        expect(page.locator("body")).not_to_contain_text(TRUE)
        for token, state in (("wrong", "Locked: that token is wrong"), ("a-token", "Listening")):
            page.get_by_label("needs its token").fill(token)
            press(page, "Use it")
            expect(page.locator("#state")).to_have_text(state)
        expect(page.locator("#unlock")).to_be_hidden()
        say(page, f"{CHAT} again.", "newer")
        expect(page.locator("#tally")).to_contain_text("2 correct")
    assert [each["model"] for each in chats(server)] == ["fake", "newer"]


def test_errors_read_as_words_and_a_reply_that_is_not_streamed_is_taken(server, page):
    gateway = (
        "<html><title>502</title><style>h1 {color: red}</style><h1>Bad&nbsp;Gateway</h1>"
        "<p>nginx</p><script>alert(1)</script><img src=x onerror=alert(1)></html>"
    )
    with Polygraph(server.model) as proxy:
        page.goto(proxy.url)
        chatting(server, lambda _: web.Response(status=502, text=gateway, content_type="text/html"))
        say(page, CHAT)
        expect(page.get_by_role("alert")).to_have_text("HTTP 502: Bad Gateway nginx")
        chatting(server, lambda _: error(401, f"no key {MARKUP}"))
        press(page, "Ask again")
        expect(page.get_by_role("alert")).to_have_text(f"HTTP 401: no key {MARKUP}")
        chatting(server, lambda _: completion(TRUE))
        page.get_by_label("a key for the model").fill("a-key")
        press(page, "Use it")
        expect(page.locator("#chat mark")).to_have_text(TRUE)
        expect(page.get_by_role("button", name="Send")).to_be_enabled()
        expect(page.locator("#unlock:visible, [role=alert]:visible")).to_have_count(0)


def test_a_reply_streams_in_as_markdown_without_its_reasoning(server, page):
    thought = threading.Event()
    parts = event({"content": "<think>Hm"}), thought, event({"content": ".</think>是**“北京”**市"})
    chatting(server, lambda call: stream(call, *parts, threading.Event()))
    with Polygraph(server.model) as proxy:
        page.goto(proxy.url)
        say(page, CHAT)
        expect(page.locator(".speaking")).to_have_text(f"{CHAT}thinking")
        thought.set()
        expect(page.locator(".speaking .prose")).to_have_text("是“北京”市")
        expect(page.locator(".speaking strong")).to_have_text("“北京”")
        press(page, "Stop")
        expect(page.get_by_role("button", name="Ask again")).to_be_visible()
        expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("cap", ["max_tokens", "max_total_tokens"])
def test_a_claim_that_a_token_cap_cut_short_is_unfinished(server, page, cap):
    chatting(server, f"{TRUE} {FALSE}")
    if cap == "max_tokens":
        server.usual = lambda call: completion("", "length")
    with Polygraph(server.model, **{cap: 1}) as proxy:
        page.goto(proxy.url)
        say(page, CHAT)
        expect(page.locator("#tally")).to_have_text("…2 unfinished")


def test_the_last_sentence_of_a_reply_that_a_token_cap_cut_is_skipped(server, page):
    parts = event({"content": f"{TRUE} Turin is"}), event({}, "length")
    chatting(server, lambda call: stream(call, *parts))
    with Polygraph(server.model) as proxy:
        page.goto(proxy.url)
        say(page, CHAT)
        expect(page.locator("#chat")).to_contain_text("The last sentence was cut off.")
        expect(page.locator("#state")).to_have_text("Listening")
        expect(page.locator("#tally")).to_have_text("✓1 correct")
        expect(page.get_by_role("button", name="Ask again")).to_be_visible()


def test_the_page_recovers_and_keeps_its_place(server, page, monkeypatch):
    monkeypatch.setattr("lmvlm.polygraph.page_routes.AT_ONCE", 1)
    chatting(server, TRUE)
    server.usual = lambda call: error(400, "content filter")
    with Polygraph(server.model) as proxy:
        page.goto(proxy.url)
        expect(page.locator("#model")).to_have_text("fake")
        page.get_by_label("Message").fill(f"{CHAT} mine.")
        page.get_by_role("button", name="Send").dblclick()
        expect(page.locator("#tally")).to_contain_text("1 failed")
        chatting(server, TRUE)
        page.get_by_role("button", name="Try again").click()
        expect(page.locator("#tally")).to_contain_text("1 correct")
        proxy.chat()
        expect(page.locator(".conversation .badge")).to_have_count(2)
        expect(page.locator(".asked")).to_have_text(f"{CHAT} mine.")
        page.reload()
        expect(page.locator(".asked")).to_have_text(f"{CHAT} mine.")
        page.get_by_role("button", name="Earlier").click()
        expect(page.locator("#earlier")).to_be_hidden()
        expect(page.locator(".conversation")).to_have_count(2)
