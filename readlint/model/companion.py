"""A scorer in a second process, which loads the model while this one asks git what changed.

Loading numpy and onnxruntime is half of a short run, and a thread cannot overlap imports.
"""

import marshal
import os
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NoReturn

from readlint.model.scorer import OnnxScorer

_SWITCH_SECONDS = 0.0001  # or the two threads that load the model wait on each other


class CompanionScorer:
    """It forks, so make it before any thread, and close it."""

    def __init__(self) -> None:
        self._own = OnnxScorer()
        their_input, requests = os.pipe()
        answers, their_output = os.pipe()
        self._process = os.fork()
        if not self._process:
            os.close(requests)  # or it would not notice that this process is gone
            _serve(self._own, their_input, their_output)
        os.close(their_input)
        os.close(their_output)
        self._requests = open(requests, "wb")  # noqa: SIM115
        self._answers = open(answers, "rb")  # noqa: SIM115

    @property
    def name(self) -> str:
        return self._own.name

    def score(self, codes: Sequence[bytes]) -> list[float]:
        return self._ask(self._own.score, codes)

    def line_shares(self, codes: Sequence[bytes]) -> list[dict[int, float]]:
        return self._ask(self._own.line_shares, codes)

    def close(self) -> None:
        self._answers.close()
        with suppress(OSError):  # it may have ended, and even have been reaped
            os.kill(self._process, signal.SIGKILL)
            os.waitpid(self._process, 0)
        with suppress(BrokenPipeError):
            self._requests.close()

    def __reduce__(self) -> tuple[type[OnnxScorer], tuple[()]]:
        """A worker process scores for itself."""
        return OnnxScorer, ()

    def _ask(self, method: Callable[[Sequence[bytes]], Any], codes: Sequence[bytes]) -> Any:
        if codes:
            with suppress(EOFError, OSError):
                marshal.dump((method.__name__, list(codes)), self._requests)
                self._requests.flush()
                return marshal.load(self._answers)
        return method(codes)  # whatever ended the companion is raised here, and reported


def _serve(scorer: OnnxScorer, requests: int, answers: int) -> NoReturn:
    try:
        # Its faults are reported by the other process, and no caller should wait on its pipes.
        for stream in (sys.stdout, sys.stderr):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        sys.setswitchinterval(_SWITCH_SECONDS)
        scorer.load()
        with open(requests, "rb") as incoming, open(answers, "wb") as outgoing:
            while True:
                name, codes = marshal.load(incoming)
                marshal.dump(getattr(scorer, name)(codes), outgoing)
                outgoing.flush()
    finally:
        os._exit(0)
