"""Writes the network as ONNX with its manifest, and checks the file against torch."""

import hashlib
import json
import warnings
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from readlint.model.encoder import ENCODER_VERSION, encode
from readlint.model.manifest import MANIFEST_FILE, MODEL_FILE, read_manifest
from readlint.model.scorer import load_model
from readlint.model.session import Session
from training.model.corpus import Batch
from training.model.folding import fold_constants
from training.model.impression import Impression, overview
from training.model.judge import LIMIT, Judge

_OPSET = 17  # onnxruntime 1.23, the last for Intel Macs, reads it
_TOLERANCE = 1e-3
_OUTPUTS = ("score", "line_share")
_AXES = {
    "token_ids": {1: "tokens"},
    "token_line": {0: "tokens"},
    "line_features": {0: "lines"},
    "line_method": {0: "lines"},
    "layout": {0: "methods"},
    "score": {0: "methods"},
    "line_share": {0: "lines"},
}


class Model(nn.Module):
    """All that is shipped."""

    def __init__(self, judge: Judge, impression: Impression) -> None:
        super().__init__()
        self.judge = judge
        self.impression = impression

    def forward(self, *inputs: Tensor) -> tuple[Tensor, Tensor]:
        batch = Batch(*inputs)
        reviewer = self.judge.reviewer
        lines = reviewer.tokens(batch)
        judgement = self.judge(lines, batch.layout.shape[0])
        score = self.impression(overview(lines, judgement, batch.layout))
        return score, reviewer.line_shares(judgement.reading, lines.method)


def export(
    model: Model, folder: Path, examples: Sequence[str], provenance: dict[str, object]
) -> None:
    codes = [example.encode() for example in examples]
    folder.mkdir(parents=True, exist_ok=True)
    with warnings.catch_warnings(action="ignore"):  # of tracing, and of this exporter's age
        torch.onnx.export(
            model.eval(),
            tuple(Batch.of(encode(codes[:2]))),
            str(folder / MODEL_FILE),
            input_names=Batch._fields,
            output_names=_OUTPUTS,
            dynamic_axes=_AXES,
            opset_version=_OPSET,
            dynamo=False,
        )
    digest = hashlib.sha256((folder / MODEL_FILE).read_bytes()).hexdigest()
    fold_constants(folder / MODEL_FILE)
    manifest = {
        "name": f"statement-cnn-{digest[:8]}",
        "encoder_version": ENCODER_VERSION,
        "blind_below": LIMIT,
        "parameters": sum(weight.numel() for weight in model.parameters()),
        **provenance,
    }
    (folder / MANIFEST_FILE).write_text(
        json.dumps(manifest, indent=2) + "\n", encoding="utf-8"
    )
    read_manifest.cache_clear()
    load_model.cache_clear()

    encoded, session = encode(codes), Session(folder)
    with torch.no_grad():
        expected = model(*Batch.of(encoded))
    for name, values in zip(_OUTPUTS, expected, strict=True):
        found = session.run(encoded._asdict(), name)
        np.testing.assert_allclose(found, values.numpy(), rtol=_TOLERANCE, atol=_TOLERANCE)
