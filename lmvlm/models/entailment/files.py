"""Which files make up an entailment model: the default one, or a user's own."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from lmvlm.errors import InputError
from lmvlm.models.embedded.source import digest_of
from lmvlm.support.cache import cache_folder

DEFAULT = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
REVISION = "6f5cf0a2b59cabb106aca4c287eed12e357e90eb"
"""Pinned, as the graph finds each weight by its place in this revision's file."""
GRAPH = Path(__file__).with_name("deberta.onnx")
WEIGHTS = "model.safetensors"
CONFIG, TOKENIZER = "config.json", "tokenizer.json"


@dataclass(frozen=True)
class Files:
    name: str
    """Changes when the files do, so old replies are not reused."""
    graph: Path
    folder: Path
    """Holds the configuration and the tokenizer; for the default model, also the weights."""

    @classmethod
    def parse(cls, model: str) -> Self:
        """`local`, or `local:PATH`."""
        kind, _, location = model.partition(":")
        if kind != "local":
            raise InputError(f"an entailment model is local or local:PATH, not {model}")
        if not location:
            folder = cache_folder() / f"{Path(DEFAULT).name}-{REVISION[:12]}"
            return cls(f"local:{DEFAULT}", GRAPH, folder)
        path = Path(location).expanduser().absolute()
        graph = path if path.is_file() else _only_graph(path)
        folder = _described_in(graph)
        parts = [*graph.parent.glob(f"{graph.stem}.onnx?data"), folder / CONFIG, folder / TOKENIZER]
        return cls(f"local:{path.name}#{digest_of([graph, *parts])}", graph, folder)


def _only_graph(folder: Path) -> Path:
    if not folder.is_dir():
        raise InputError(
            f"no such file or folder: {folder}. An entailment model is an ONNX file or its folder"
        )
    graphs = sorted([*folder.glob("*.onnx"), *folder.glob("onnx/*.onnx")])
    if not graphs:
        raise InputError(f"{folder} holds no ONNX file; export the entailment model to ONNX first")
    if len(graphs) > 1:
        raise InputError(f"{folder} holds several ONNX files; name one, as in local:{graphs[0]}")
    return graphs[0]


def _described_in(graph: Path) -> Path:
    """Repositories on the hub keep their graphs one folder down."""
    for folder in graph.parents[:2]:
        if (folder / CONFIG).is_file() and (folder / TOKENIZER).is_file():
            return folder
    raise InputError(f"{graph} needs its {CONFIG} and {TOKENIZER} beside it")
