"""What the engine needs from a model, and the ONNX model that supplies it."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from readlint.model.manifest import FOLDER, read_manifest

if TYPE_CHECKING:
    from readlint.model.scoring import Scoring


class Scorer(Protocol):
    """It is pickled for worker processes, so it should load its weights on first use."""

    @property
    def name(self) -> str: ...

    def score(self, codes: Sequence[bytes]) -> list[float]:
        """From 1 to 5, to three decimals. No score depends on the other codes."""

    def line_shares(self, codes: Sequence[bytes]) -> list[dict[int, float]]:
        """For each code, its rows from 0 and their shares of what it lost. They sum to 1."""


class OnnxScorer(NamedTuple):
    folder: Path = FOLDER
    sees_layout: bool = True

    @property
    def name(self) -> str:
        return read_manifest(self.folder).name

    def score(self, codes: Sequence[bytes]) -> list[float]:
        return self.load().score(codes, self.sees_layout) if codes else []

    def line_shares(self, codes: Sequence[bytes]) -> list[dict[int, float]]:
        return self.load().line_shares(codes) if codes else []

    def load(self) -> "Scoring":
        return load_model(self.folder)


@cache
def load_model(folder: Path) -> "Scoring":
    from threading import Thread

    from readlint.model.session import Session

    # onnxruntime lets other threads run while it prepares the graph.
    importing = Thread(target=import_module, args=["readlint.model.scoring"])
    importing.start()
    session = Session(folder)
    importing.join()
    from readlint.model.scoring import Scoring

    return Scoring(session, read_manifest(folder).encoder_version)


def exact_only_below(limit: float, scorer: Scorer) -> Scorer:
    """A quicker one, if there is one. Its other scores show only that they pass."""
    if isinstance(scorer, OnnxScorer) and limit <= read_manifest(scorer.folder).blind_below:
        return scorer._replace(sees_layout=False)
    return scorer
