"""`Wiki` against a real MediaWiki, and against a scripted one for what goes wrong."""

import asyncio
import json
import socket
import time
from urllib.request import ProxyHandler, build_opener

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from lmvlm.errors import CallFailed, InputError, RunStopped
from lmvlm.evidence.retriever import Page, Retriever
from lmvlm.evidence.wiki import Wiki
from lmvlm.evidence.wiki.prose import prose
from lmvlm.evidence.wiki.queries import queries
from tests import mediawiki

PAGES = {
    "Template:Box": '{| class="infobox"\n! Born\n| {{{born}}}\n|}',
    "Template:Miles": "{{{1}}} miles",
    "Mara Voss": """{{Box|born=4 May 1871}}
'''Mara Voss''' kept the [[Lighthouse|light]] at Skerry.<ref>Harbour Gazette</ref>
She rowed {{Miles|9}}.
== Notes ==
<references/>
<div class="navbox">Other keepers</div>""",
    "The Keeper": "#REDIRECT [[Mara Voss]]",
    "Old Keeper": "#REDIRECT [[Mara Voss]]",
    "Lost Keeper": "#REDIRECT [[Nowhere]]",
    "Łódź & 北京?": "Łódź has trams.",
    "Tides": "The moon pulls the sea. " * 200 + "Spring tides come fortnightly.",
    **{f"Gull {n}": f"A gull nests on ledge {n}. {'It cries. ' * 200}" for n in range(10, 30)},
}
SETTINGS = """
$wgAPIMaxResultSize = 20000;  # Less than the gulls' pages together.
if (file_exists(__DIR__ . '/private')) $wgGroupPermissions['*']['read'] = false;
"""


class Memory(dict):
    async def __call__(self, key, fetch):
        key = json.dumps(key)
        if key not in self:
            self[key] = await fetch()
        return self[key]


async def ask(url, *claims, memory=None):
    async with Wiki(url, Memory() if memory is None else memory) as wiki:
        found = await asyncio.gather(*map(wiki.search, claims))
    return [page for pages in found for page in pages]


def search(*arguments, **options):
    return asyncio.run(ask(*arguments, **options))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    if not mediawiki.INSTALLED:
        pytest.skip("install Debian's mediawiki, php-cli and php-sqlite3 to test the search")
    folder = tmp_path_factory.mktemp("wiki")
    mediawiki.build(folder, PAGES, SETTINGS)
    return folder


@pytest.fixture(scope="module")
def real(folder):
    with mediawiki.serve(folder) as url:
        yield url


@pytest.mark.parametrize(
    "path", ["", "/api.php", "/index.php/Tides#Top", "/index.php?title=No_such_page"]
)
def test_a_page_is_prose_with_its_link_whatever_address_was_given(real, path):
    assert search(real + path, "Mara Voss was an astronaut.") == [
        Page(
            text="Born: 4 May 1871\n\nMara Voss kept the light at Skerry. She rowed 9 miles.",
            title="Mara Voss",
            url=f"{real}/index.php/Mara_Voss",
        )
    ]


@pytest.mark.parametrize(
    ("claim", "titles"),
    [
        ("When was Old Keeper born?", ["Mara Voss"]),
        ("Lost Keeper drowned.", []),
        ("Spring tides are unpredictable.", ["Tides"]),
        ("Zebras yodel.", []),
        ("?!", []),
    ],
)
def test_the_pages_found(real, claim, titles):
    assert [page.title for page in search(real, claim)] == titles


def test_the_link_to_an_odd_title_leads_to_its_page(real):
    (page,) = search(real, "Does Łódź have trams?")
    assert page.title == "Łódź & 北京?"
    with build_opener(ProxyHandler({})).open(page.url) as response:
        assert "Łódź has trams." in response.read().decode()


def test_the_best_of_many_hits_is_read_though_it_comes_in_a_later_batch(real):
    titles = [page.title for page in search(real, "A gull nests on ledge 29.")]
    assert "Gull 29" in titles
    assert len(titles) == 5


def test_a_resumed_run_needs_no_wiki(folder):
    memory = Memory()
    with mediawiki.serve(folder) as url:
        first = search(url, "Mara Voss rowed.", memory=memory)
    assert first
    assert search(url, "Mara Voss rowed.", memory=memory) == first


def test_a_private_wiki_stops_the_run(real, folder):
    (folder / "private").touch()
    try:
        with pytest.raises(RunStopped, match="needs a login"):
            search(real, "Mara Voss rowed.")
    finally:
        (folder / "private").unlink()


class Scripted:
    """A wiki of one page, whose first searches (or other requests) get the given replies."""

    def __init__(self, *replies, at="srsearch"):
        self.replies, self.at, self.requests = list(replies), at, []
        self.in_flight = self.most_in_flight = 0

    def search(self, *claims, path="/api.php", memory=None):
        async def run():
            app = web.Application()
            app.router.add_get("/{path:.*}", self.handle)
            async with TestServer(app) as server:
                url = str(server.make_url(path))
                return await ask(url, *claims or ["Lyon"], memory=memory)

        return asyncio.run(run())

    async def handle(self, request):
        self.requests.append(request)
        self.in_flight += 1
        self.most_in_flight = max(self.most_in_flight, self.in_flight)
        await asyncio.sleep(0.001)
        self.in_flight -= 1
        if self.replies and (self.at is None or self.at in request.query):
            return self.replies.pop(0)()
        found = {
            "general": {"server": "//wiki.invalid", "articlepath": "/wiki/$1"},
            "search": [{"title": "Lyon", "pageid": 1, "size": 9000}],
        }
        page = {"title": "Lyon", "text": "<p>Lyon is in France.</p>"}
        return web.json_response({"batchcomplete": True, "query": found, "parse": page})


LYON = Page(text="Lyon is in France.", title="Lyon", url="http://wiki.invalid/wiki/Lyon")


def html(status, **headers):
    return lambda: web.Response(status=status, text="<html>No.</html>", headers=headers)


def refusal(code, **headers):
    return lambda: web.json_response({"error": {"code": code, "info": "No."}}, headers=headers)


def test_requests_are_polite_and_a_page_is_fetched_once():
    wiki = Scripted()
    assert wiki.search("Lyon is old.", "Lyon is big.", "Is Lyon French?") == [LYON] * 3
    assert wiki.most_in_flight == 1
    assert [each.query["action"] for each in wiki.requests].count("parse") == 1
    assert all(each.query["maxlag"] == "5" for each in wiki.requests)
    assert all(each.headers["User-Agent"].startswith("lmvlm/") for each in wiki.requests)


@pytest.mark.parametrize(
    "fault", [html(429, **{"Retry-After": "0.1"}), refusal("maxlag", **{"Retry-After": "0.1"})]
)
def test_the_pause_asked_for_is_kept(fault):
    start = time.monotonic()
    assert Scripted(fault).search() == [LYON]
    assert time.monotonic() - start >= 0.1


@pytest.mark.parametrize("fault", [html(503), html(200), refusal("internal_api_error_DBError")])
def test_a_passing_fault_is_retried(fault):
    assert Scripted(fault, fault).search() == [LYON]


@pytest.mark.parametrize(
    ("fault", "kind", "cause"),
    [
        (html(503), CallFailed, "HTTP 503; tried 6 times"),
        (html(200), CallFailed, "not that of a MediaWiki"),
        (lambda: web.json_response({"batchcomplete": True}), CallFailed, "not as MediaWiki's"),
        (refusal("request_too_long"), CallFailed, "request_too_long: No."),
        (refusal("maxlag", **{"Retry-After": "0.001"}), RunStopped, "too busy"),
        (refusal("search-text-disabled"), RunStopped, "turned off"),
        (html(429, **{"Retry-After": "86400"}), RunStopped, "pause of 86400 s"),
        (html(403), RunStopped, "needs a login"),
        (html(302, Location="/elsewhere"), RunStopped, "HTTP 302"),
    ],
)
def test_a_failed_search_names_its_cause_and_is_not_remembered(fault, kind, cause):
    memory = Memory()
    with pytest.raises(CallFailed, match=cause) as raised:
        Scripted(*[fault] * 12).search(memory=memory)
    assert type(raised.value) is kind
    assert not any('"hits"' in key for key in memory)


@pytest.mark.parametrize("path", ["/", "/api.php"])
@pytest.mark.parametrize("status", [200, 404])
def test_an_address_that_is_no_wiki_stops_the_run(path, status):
    with pytest.raises(RunStopped, match="MediaWiki"):
        Scripted(html(status), at=None).search(path=path)


def test_a_wiki_that_is_down_stops_the_run():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        with pytest.raises(RunStopped, match="cannot connect"):
            search(f"http://127.0.0.1:{unheard.getsockname()[1]}", "Lyon")


@pytest.mark.parametrize(
    ("value", "name"),
    [
        ("wikipedia", "https://en.wikipedia.org/w/api.php"),
        ("Wikipedia:zh-yue", "https://zh-yue.wikipedia.org/w/api.php"),
        ("https://wiki.invalid/w/api.php?key=secret#top", "https://wiki.invalid/w/api.php"),
    ],
)
def test_names(value, name):
    wiki = Wiki(value, Memory())  # Never opened, so nothing is sent.
    assert isinstance(wiki, Retriever)
    assert wiki.name == name


@pytest.mark.parametrize(
    "value",
    [
        *("", "google", "wikipedia:", "wikipedia:a.invalid/", "ftp://wiki.invalid", "http://"),
        *("http://wiki.invalid:port", "https://me:secret@wiki.invalid", "me:secret@wiki.invalid"),
    ],
)
def test_a_bad_value_is_refused_and_not_echoed(value):
    with pytest.raises(InputError) as raised:
        Wiki(value, Memory())
    assert "secret" not in str(raised.value)


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("Mara Voss's boat was yellow.", "mara voss yellow"),
        ("Later, William O. Douglas left Yale.", "william o douglas yale"),
        ("What is the deepest lake?", "deepest lake"),
        ("北京是中国的首都。", "北京 中国"),
        ("insource:/x/ -draft", "insource draft"),
    ],
)
def test_a_query_holds_the_telling_terms(text, first):
    assert queries(text)[0] == first


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("<ul><li>One<li>Two <b>t</b>wo</ul>", "One\n\nTwo two"),
        ("<table><tr><th>Year<th>Cup<tr><td>1993<td>FA<br>League</table>",
         "Year: 1993; Cup: FA, League"),
        ('<div class="pi-data"><h3 class="pi-data-label">Age</h3><div>9</div></div>', "Age: 9"),
        ('<div class="navbox"><style>a{}</style>Menu</div>Text', "Text"),
    ],
)  # fmt: skip
def test_prose(page, text):
    assert prose(page) == text
