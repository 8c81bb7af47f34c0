"""Time, memory and disk of `lmvlm check` as the claims grow, against an instant server."""

import argparse
import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.steady import LMVLM, Steady, write_answers, write_claims


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", type=int, nargs="+")
    parser.add_argument("--method", default="blind")
    parser.add_argument("--split", action="store_true", help="rows are answers of three claims")
    given = parser.parse_args()
    write, split = (write_answers, ["--split"]) if given.split else (write_claims, [])
    print("| Rows | Calls | Seconds | CPU s | Peak MB | Disk MB | Seconds to reopen | Its calls |")
    async with Steady(0) as server:
        for size in given.sizes:
            with TemporaryDirectory() as folder:
                file, out = write(Path(folder, "claims.csv"), size), Path(folder, "run")
                flags = ["--method", given.method, "--concurrency", 32, "--out", out, *split]
                command = [*LMVLM, "check", file, *server.flags, *flags]
                run, again = await server.time(command), await server.time(command)
                disk = sum(path.stat().st_size for path in out.iterdir()) / 1e6
            cells = [size, run.calls, run.seconds, run.cpu, run.peak_mb, disk]
            print("|", *(f"{cell:,.0f} |" for cell in cells), end=" ")
            print(f"{again.seconds:.1f} | {again.calls} |", flush=True)


if __name__ == "__main__":
    asyncio.run(main())
