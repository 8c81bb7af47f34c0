import asyncio
import threading

import pytest
from aiohttp import web
from playwright.sync_api import expect

from lmvlm.polygraph.guard import Access
from tests.loopback import FALSE, TRUE, error
from tests.polygraph.serving import CHAT, END, Polygraph, chatting, event, is_chat, stream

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


def say(page, words):
    expect(page.locator("#model")).to_have_text("fake")
    page.get_by_label("Message").fill(words)
    page.get_by_role("button", name="Send").click()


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
        last = [call for call in server.calls if is_chat(call)][-1]
        assert [each["role"] for each in last.body["messages"]] == ["user", "assistant", "user"]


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
        for place in (".asked", ".prose", ".claim", ".conversation", "#model"):
            expect(page.locator(place)).to_contain_text(MARKUP)
        expect(page.locator(".prose code")).to_have_text(MARKUP)
        assert page.locator("body img, body script").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        assert all(url.startswith(proxy.url) for url in requested)


def test_the_page_asks_for_the_token_and_keeps_a_message_that_failed(server, page):
    chatting(server, lambda call: web.Response(status=500, text=f"out of order {MARKUP}"))
    with Polygraph(server.model, access=Access(token="a-token")) as proxy:
        page.goto(proxy.url)
        page.get_by_label("needs its token").fill("wrong")
        page.get_by_role("button", name="Use it").click()
        expect(page.locator("#state")).to_have_text("Locked: that token is wrong")
        page.get_by_label("needs its token").fill("a-token")
        page.get_by_role("button", name="Use it").click()
        expect(page.locator("#unlock")).to_be_hidden()
        release, script = threading.Event(), server.script

        async def late(call):
            await asyncio.to_thread(release.wait, 20)
            return script(call)

        server.script = late
        say(page, CHAT)
        page.get_by_label("Message").fill("Next")
        release.set()
        expect(page.get_by_role("alert")).to_have_text(f"HTTP 500: out of order {MARKUP}")
        expect(page.get_by_label("Message")).to_have_value(f"{CHAT}\n\nNext")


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
