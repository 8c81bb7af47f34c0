"""Run an ONNX model for natural language inference on a premise and a hypothesis."""

import json
import os
from pathlib import Path

import joblib
import numpy as np
from tokenizers import Tokenizer

from lmvlm.errors import CallFailed, InputError
from lmvlm.models.entailment.files import CONFIG, GRAPH, TOKENIZER, Files

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # onnxruntime reads it on import.

import onnxruntime

LONGEST = 512
"""Tokens in a pair. Models of this kind are trained on no more."""

_LABELS = {
    **dict.fromkeys(["entailment", "entailed", "supports"], 0),
    **dict.fromkeys(["neutral", "not_entailment", "not enough info"], 1),
    **dict.fromkeys(["contradiction", "contradicted", "refutes"], 2),
}
_INTEGERS = {"tensor(int64)": np.int64, "tensor(int32)": np.int32}


class Classifier:
    def __init__(self, files: Files) -> None:
        try:
            self._places = _label_places(files.folder / CONFIG)
            self._tokenizer = Tokenizer.from_file(files.folder / TOKENIZER).compile()
            self._session = _session(files)
            self.classify("It rains.", "It is wet.")  # So that another kind of model fails here.
        except Exception as error:  # onnxruntime's errors share no base of their own.
            advice = f". Delete {files.folder} to download it again" if files.graph == GRAPH else ""
            raise InputError(
                f"cannot load the entailment model {files.name}: {error}{advice}"
            ) from error

    def classify(self, premise: str, hypothesis: str) -> tuple[list[float], int]:
        """The probabilities of entailed, neutral and contradicted, and the tokens read.

        One pair at a time: with no padding, a pair's result cannot depend on its batch.
        A premise that is too long loses its end. A hypothesis is never cut.
        """
        while len(tokens := self._encode(premise, hypothesis)["input_ids"]) > LONGEST:
            if len(self._encode("", hypothesis)["input_ids"]) > LONGEST // 2:
                raise CallFailed(
                    f"the claim is too long for the entailment model (over {LONGEST // 2} tokens); "
                    "split it into shorter claims"
                )
            premise = premise[: len(premise) * (LONGEST - 16) // len(tokens)]
        encoded = self._encode(premise, hypothesis)
        inputs = {
            each.name: np.array([encoded[each.name]], _INTEGERS[each.type])
            for each in self._session.get_inputs()
            if each.name in encoded
        }
        logits = self._session.run(None, inputs)[0][0].astype(float)
        if logits.shape != (len(self._places),) or not np.isfinite(logits).all():
            raise CallFailed(f"the entailment model gave no score for each label of its {CONFIG}")
        odds = np.exp(logits - logits.max())
        shares = np.bincount(self._places, odds / odds.sum(), minlength=3)
        return shares.round(5).tolist(), len(tokens)

    def _encode(self, premise: str, hypothesis: str) -> dict[str, list[int]]:
        pair = self._tokenizer.encode((premise, hypothesis), padding=None, truncation=None)
        return {
            "input_ids": pair.ids,
            "attention_mask": pair.attention_mask,
            "token_type_ids": pair.type_ids,
        }


def _label_places(config: Path) -> list[int]:
    """For each output of the model, whether it is entailed (0), neutral (1) or contradicted (2)."""
    labels = json.loads(config.read_text("utf-8")).get("id2label", {})
    names = [labels[number].lower() for number in sorted(labels, key=int)]
    places = [_LABELS[name] for name in names if name in _LABELS]
    if len(places) < max(2, len(names)) or 0 not in places:
        raise InputError(
            f"id2label in {config} must name entailment, neutral and contradiction, "
            f"but has {', '.join(names) or 'nothing'}"
        )
    return places


def _session(files: Files) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4  # Its errors are raised too.
    options.intra_op_num_threads = joblib.cpu_count(only_physical_cores=True)
    # An idle thread that spins takes its core from the chat model.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    graph: Path | bytes = files.graph
    if graph == GRAPH:  # It lies in the package, and its weights in the cache.
        graph = GRAPH.read_bytes()
        setting = "session.model_external_initializers_file_folder_path"
        options.add_session_config_entry(setting, str(files.folder))
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
