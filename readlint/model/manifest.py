"""What is known about the shipped model without loading it."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parent
MODEL_FILE = "readability.onnx"
MANIFEST_FILE = "manifest.json"


class Manifest(NamedTuple):
    name: str
    encoder_version: int
    blind_below: float  # layout moves no score below this, and none across it


@cache
def read_manifest(folder: Path = FOLDER) -> Manifest:
    entries = json.loads((folder / MANIFEST_FILE).read_bytes())
    return Manifest(*(entries[key] for key in Manifest._fields))
