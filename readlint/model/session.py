"""Runs the network. The only importer of onnxruntime."""

import os
from collections.abc import Mapping
from pathlib import Path

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read once, at import

import numpy as np
import onnxruntime

from readlint.model.manifest import MODEL_FILE

onnxruntime.disable_telemetry_events()  # the older Windows back end ignores the variable
onnxruntime.set_default_logger_severity(3)

_SCRATCH_BYTES = 16 * 2**20


class Session:
    def __init__(self, folder: Path) -> None:
        # Once glibc has freed a block this large, it keeps twice as much for reuse. Otherwise
        # it hands back each batch's arrays, and the next batch faults their pages in again.
        bytes(_SCRATCH_BYTES)
        options = onnxruntime.SessionOptions()
        # Its own thread pool ignores CPU affinity. Work is spread over processes instead.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_mem_pattern = False  # it keeps a plan a shape, and no shape comes twice
        self._session = onnxruntime.InferenceSession(
            (folder / MODEL_FILE).read_bytes(), options, providers=["CPUExecutionProvider"]
        )

    def run(self, inputs: Mapping[str, np.ndarray], output: str) -> np.ndarray:
        """`output` is "score" (methods,) or "line_share" (lines,)."""
        return self._session.run([output], inputs)[0]
