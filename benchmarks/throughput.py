"""Calls a second and CPU a call against a server that takes 200 ms, beside parea-ai's LM vs LM.

Rates run from the first request to the last reply. CPU is what a run takes beyond a run of one
claim, so it leaves out the imports, and includes the journal, the metrics and the page.
"""

import argparse
import asyncio
import math
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.steady import LMVLM, Steady, Timing, write_claims

LATENCY = 0.2


async def ours(server: Steady, flags: list[object], checkout: Path, claims: int) -> Timing:
    with TemporaryDirectory() as folder:
        file = write_claims(Path(folder, "claims.csv"), claims)
        command = [*LMVLM, "check", file, *server.flags, *flags, "--out", folder]
        return await server.time(command, PYTHONPATH=str(checkout), PYTHONSAFEPATH="1")


async def peer(server: Steady, python: Path, threads: int, claims: int) -> Timing:
    command = [python, Path(__file__).with_name("peer.py"), claims, threads]
    where = {"OPENAI_BASE_URL": server.url, "PAREA_BASE_URL": server.url, "OPENAI_API_KEY": "none"}
    return await server.time(command, **where)


async def row(name: str, run: Callable[[int], Awaitable[Timing]], claims: int) -> None:
    one, many = await run(1), await run(claims)
    cpu = 1000 * (many.cpu - one.cpu) / (many.calls - one.calls)
    cells = [many.calls / claims, many.calls / many.busy, cpu, claims / many.busy, one.busy]
    if many.calls < 1000:  # Too few to tell from the noise in the imports' time.
        cells[2] = math.nan
    print(f"| {name} | {claims} |", *(f"{cell:.1f} |" for cell in cells), flush=True)


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, help="the python of an environment with parea-ai")
    parser.add_argument("--against", type=Path, help="a checkout of another version")
    parser.add_argument("--concurrency", type=int, default=32)
    parser.add_argument("--claims", type=int, default=480)
    given = parser.parse_args()
    width, claims = given.concurrency, given.claims
    print(f"The limit is {width / LATENCY:.0f} calls a second.")
    print("| | Claims | Calls a claim | Calls/s | CPU ms a call | Claims/s | One claim, s |")
    checkouts = {"lmvlm": Path.cwd()} | ({"other version": given.against} if given.against else {})
    async with Steady(LATENCY) as server:
        for name, checkout in checkouts.items():
            usual = partial(ours, server, ["--concurrency", width], checkout)
            await row(f"{name}, defaults", usual, claims)
        paper = ["--method", "paper", "--trials", 1, "--concurrency", width]
        for server.rounds in (1, 3):
            print(f"| One trial of {server.rounds} round(s) |")
            for name, checkout in checkouts.items():
                await row(name, partial(ours, server, paper, checkout), claims)
            if given.peer:
                await row("parea-ai as shipped", partial(peer, server, given.peer, 1), 5)
                await row("parea-ai in threads", partial(peer, server, given.peer, width), claims)


if __name__ == "__main__":
    asyncio.run(main())
