"""Run parea-ai's LM vs LM on N claims in THREADS threads, in an environment that has it."""

import sys
from concurrent.futures import ThreadPoolExecutor

from parea.evals.general import lm_vs_lm_factuality_factory
from parea.schemas.log import LLMInputs, Log, Message, ModelParams


def examine(number: int) -> float:
    asked = [Message(content=f"Where is town {number}?")]
    chat = LLMInputs(model="steady", model_params=ModelParams(), messages=asked)
    log = Log(configuration=chat, output=f"Town {number} lies on the river Lune.")
    return lm_vs_lm_factuality_factory("steady")(log)


if __name__ == "__main__":
    claims, threads = map(int, sys.argv[1:])
    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(examine, range(claims)))
