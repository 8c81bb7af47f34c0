"""The calls and tokens that a RAG answer takes with a server as the verifier.

    python -m benchmarks.calls DATA

The server is on loopback and finds every sentence supported, so this measures no model.
"""

import argparse
import json
from pathlib import Path

import lmvlm
from benchmarks.real_sets import rows_of
from tests.loopback import Server
from tests.storyteller import entry


def agreeing(call) -> str:
    quotation = " ".join(call.slots["passages"].split()[:12])
    count = len(call.slots["sentences"].splitlines())
    return json.dumps({"sentences": [entry(n + 1, "supported", quotation) for n in range(count)]})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    rows = rows_of(parser.parse_args().data, "grounded_answers", "reporting")[:50]
    asked = [{name: row[name] for name in ("question", "context", "response")} for row in rows]
    with Server() as server:
        server.usual = agreeing
        assert lmvlm.check(asked, split=True, grounded=True, model=server.model).complete
    tokens = sum(len(call.everything) / 4 for call in server.calls) / len(rows)
    print(f"{len(server.calls) / len(rows):.2f} calls and {tokens:.0f} prompt tokens an answer")
