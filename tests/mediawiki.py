"""A real MediaWiki on loopback: Debian's package, with SQLite and PHP's own server."""

import os
import re
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing, contextmanager
from pathlib import Path
from xml.sax.saxutils import escape

HOME = Path("/usr/share/mediawiki")
INSTALLED = HOME.is_dir() and bool(shutil.which("php"))

SETTINGS = """
$wgServer = WebRequest::detectServer();
$wgPingback = false;
$wgUseInstantCommons = false;
$wgJobRunRate = 0;
$wgCacheDirectory = __DIR__ . '/cache';
wfLoadExtension('Cite');
"""


def _environment(folder):
    return os.environ | {"MW_CONFIG_FILE": str(folder / "LocalSettings.php")}


def _maintain(folder, script, *arguments):
    command = ["php", HOME / "maintenance" / script, *arguments]
    done = subprocess.run(command, env=_environment(folder), capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(f"{script} failed:\n{done.stdout}{done.stderr}")


def build(folder, pages, settings=""):
    """Install a wiki in `folder`, with `pages` (wikitext by title) and extra PHP `settings`."""
    folder.mkdir(parents=True, exist_ok=True)
    _maintain(
        folder,
        "install.php",
        *("--dbtype=sqlite", f"--dbpath={folder}", f"--confpath={folder}", "--scriptpath="),
        *("--server=http://127.0.0.1", "--skins=Vector", "--pass=only-on-loopback"),
        *("Loopback", "Admin"),
    )
    with (folder / "LocalSettings.php").open("a") as file:
        file.write(SETTINGS + settings)
    dump = "".join(
        f"<page><title>{escape(title)}</title><revision><timestamp>2024-01-01T00:00:00Z</timestamp>"
        f"<text>{escape(text)}</text></revision></page>"
        for title, text in pages.items()
    )
    dump = re.sub(r"[\0-\x08\x0b-\x1f\ufffe\uffff]", " ", dump)  # XML cannot hold these.
    (folder / "pages.xml").write_text(f'<mediawiki version="0.11">{dump}</mediawiki>', "utf-8")
    _maintain(folder, "importDump.php", "--no-updates", folder / "pages.xml")
    _maintain(folder, "rebuildtextindex.php")
    with closing(sqlite3.connect(folder / "my_wiki.sqlite")) as database:
        database.execute("ANALYZE")  # Else SQLite runs each search once for every page.


@contextmanager
def serve(folder, port=0):
    """Gives the address of the wiki that was built in `folder`."""
    log = folder / "server.log"
    command = ["php", "-d", "opcache.enable_cli=1", "-S", f"127.0.0.1:{port}", "-t", HOME]
    with (
        log.open("w") as output,
        subprocess.Popen(command, env=_environment(folder), stdout=output, stderr=output) as php,
    ):
        try:
            while not (started := re.search(r"\((http://.*)\) started", log.read_text())):
                if php.poll() is not None:
                    raise RuntimeError(f"PHP did not start: {log.read_text()}")
                time.sleep(0.02)
            yield started[1]
        finally:
            php.terminate()
