"""Record what a version of lmvlm does, for later versions to be tested against.

After changing a command's requests on purpose: `python -m tests.release.record requests NAME`.
`folders` and `surface` are for a release: run them with that release first on the PYTHONPATH.
"""

import os
import shutil
import sys
from contextlib import chdir, contextmanager
from tempfile import TemporaryDirectory

from tests.loopback import Server
from tests.release import commands, surface
from tests.release.commands import COMMANDS, HERE


@contextmanager
def _fresh():
    with TemporaryDirectory() as folder, chdir(folder), Server() as server:
        commands.prepare(server, os.environ.__setitem__)
        yield server


def _whole(server, name):
    commands.serve(server) if name == "serve" else commands.run(server, name)


def _keep(name):
    left_out = shutil.ignore_patterns(".lock", "*.html", "*.svg", "tables.*", "*.csv")
    shutil.copytree("lmvlm-runs", HERE / "folders" / name, ignore=left_out)


def main(what, *names):
    if what == "surface":
        (HERE / "surface.txt").write_text("".join(f"{line}\n" for line in surface.lines()))
        return
    for name in names or [*COMMANDS, "serve"]:
        with _fresh() as server:
            _whole(server, name)
            if what == "requests":
                (HERE / "requests").mkdir(exist_ok=True)
                lines = "".join(f"{line}\n" for line in commands.requests(server))
                (HERE / "requests" / f"{name}.txt").write_text(lines)
                continue
            _keep(name)
        if name in COMMANDS:
            most = str(len(server.calls) * 3 // 4)
            with _fresh() as server:
                commands.run(server, name, "--max-calls", most)
                _keep(f"{name}-unfinished")


if __name__ == "__main__":
    main(*sys.argv[1:])
