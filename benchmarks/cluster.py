"""The embedded verifier on 1 and on 2 Dask workers on loopback, each pinned to a core. Linux only.

    python -m benchmarks.cluster DATA

Times leave out loading the model. The coordinator is this process: it holds the journal and writes
the page. The scheduler's CPU includes the polling that it does when idle. A last run kills a worker
midway, and every run must give the same results.
"""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil
from distributed import Client

import lmvlm
from benchmarks.real_sets import rows_of

ON_LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
ONE_PROCESS = ["--no-nanny", "--nthreads", "1", "--memory-limit", "0"]
KILL_SIZE = 4
"""Answers for each worker, in the run that kills one."""


class Cluster(NamedTuple):
    address: str
    scheduler: psutil.Popen
    workers: list[psutil.Popen]

    def cpu(self) -> list[float]:
        """The CPU seconds so far of the coordinator, of the scheduler and of each worker."""
        others = (sum(each.cpu_times()[:2]) for each in (self.scheduler, *self.workers))
        return [time.process_time(), *others]


@contextmanager
def started(cores: list[int]) -> Iterator[Cluster]:
    with TemporaryDirectory() as folder, ExitStack() as stack:
        file = Path(folder, "scheduler.json")

        def start(kind: str, *flags: str, pin: tuple[str, ...] = ()) -> psutil.Popen:
            command = [*pin, sys.executable, "-m", f"distributed.cli.dask_{kind}", *flags]
            command += [*ON_LOOPBACK, "--scheduler-file", file]
            process = stack.enter_context(psutil.Popen(command, stderr=subprocess.DEVNULL))
            stack.callback(lambda: process.poll() is None and process.kill())
            return process

        scheduler = start("scheduler", "--port", "0")
        workers = [start("worker", *ONE_PROCESS, pin=("taskset", "-c", str(n))) for n in cores]
        with Client(scheduler_file=str(file), set_as_default=False) as client:
            client.wait_for_workers(len(cores), timeout=120)
            address = client.scheduler.address
        yield Cluster(address, scheduler, workers)


@contextmanager
def warm(cluster: Cluster, entailer: str, **settings: object) -> Iterator[Callable]:
    """A function that checks rows, once every worker has loaded the model."""
    settings |= {"split": True, "grounded": True, "entailer": entailer}
    with lmvlm.Checker(scheduler=cluster.address, **settings) as checker:

        def check(rows: list[dict]) -> list[lmvlm.Result]:
            if not (run := checker.check(rows)).complete:
                sys.exit(run.obstacle)
            return run.results

        said = (f"The lamp was turned {n + 2} times by hand." for n in range(len(cluster.workers)))
        check([{"response": each, "context": each} for each in said])
        yield check


def timed(cores: list[int], rows: list[dict], entailer: str) -> tuple[float, list[lmvlm.Result]]:
    with started(cores) as cluster, warm(cluster, entailer) as check:
        start, before = time.monotonic(), cluster.cpu()
        results = check(rows)
        seconds = time.monotonic() - start
        own, scheduler, *workers = (b - a for a, b in zip(before, cluster.cpu(), strict=True))
    cells = [
        len(cores),
        f"{len(rows) / seconds:.3f}",
        " and ".join(f"{each / seconds:.0%}" for each in workers),
        *(f"{1000 * each / len(rows):.0f}" for each in (own, scheduler)),
        f"{sum(workers) / own:.0f}",
    ]
    print("|", *(f"{cell} |" for cell in cells), flush=True)
    return seconds, results


def with_a_kill(cores: list[int], rows: list[dict], entailer: str) -> list[lmvlm.Result]:
    def kill(task: str, done: int, total: int) -> None:
        if (task, done) == ("Reading", 1) and total > len(cores):  # Not in the warm-up.
            cluster.workers[0].kill()
            cluster.workers[0].wait()

    with started(cores) as cluster, warm(cluster, entailer, progress=kill) as check:
        results = check(rows)
        if cluster.workers[0].poll() is None:
            sys.exit("no worker was killed")
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--size", type=int, default=50)
    parser.add_argument("--workers", type=int, default=2, help="of the larger cluster")
    parser.add_argument("--entailer", default="local")
    given = parser.parse_args()
    cores = sorted(os.sched_getaffinity(0))[: given.workers]
    if not 2 <= given.workers == len(cores) < given.size:
        parser.error("it takes 2 workers or more, a core for each, and more answers than workers")
    rows = rows_of(given.data, "grounded_answers", "reporting")[: given.size]
    rows = [{name: row[name] for name in ("question", "context", "response")} for row in rows]
    print(
        "| Workers | Answers a second | Use of each core | Coordinator's CPU ms an answer |", end=""
    )
    print(" Scheduler's | Workers that one coordinator could feed |")
    (alone, expected), (together, results) = (
        timed(some, rows, given.entailer) for some in (cores[:1], cores)
    )
    print(f"{len(cores)} workers are {alone / together:.2f} times as fast as 1.")
    after_kill = with_a_kill(cores, rows[: KILL_SIZE * len(cores)], given.entailer)
    if results != expected or after_kill != expected[: len(after_kill)]:
        sys.exit("The results differ.")
    print("The results are the same, also with a worker killed.")


if __name__ == "__main__":
    main()
