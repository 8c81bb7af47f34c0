"""The blocking form of a coroutine, called inside a running loop as in a notebook."""

import asyncio
import signal
import threading

import pytest

from lmvlm.support.blocking import blocking


def in_a_notebook(function):
    async def cell():
        return blocking(function)()

    loop = asyncio.new_event_loop()  # `asyncio.run` would take Ctrl-C for itself.
    try:
        return loop.run_until_complete(cell())
    finally:
        loop.close()


def test_a_result_and_an_error_come_back_as_they_are():
    async def answer():
        return 42

    async def fail():
        raise KeyError("lost")

    assert in_a_notebook(answer) == 42
    with pytest.raises(KeyError, match="lost"):
        in_a_notebook(fail)


def test_ctrl_c_cancels_the_work_and_waits_for_its_cleanup():
    closed = []

    async def work():
        try:
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
            await asyncio.Event().wait()
        finally:
            await asyncio.sleep(0.01)
            closed.append(True)

    with pytest.raises(KeyboardInterrupt):
        in_a_notebook(work)
    assert closed
