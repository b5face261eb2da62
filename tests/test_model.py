import json
import random
import shutil
import sys
from pathlib import Path

import pytest

from readlint.errors import ReadlintError
from readlint.model.encoder import encode
from readlint.model.encoder.features import LINE_FEATURES
from readlint.model.encoder.layout import LAYOUT_FEATURES
from readlint.model.manifest import FOLDER, MANIFEST_FILE, MODEL_FILE
from readlint.model.scorer import OnnxScorer
from tests import reference
from tests.generators import random_methods
from tests.samples import BAD, GOOD, OTHER_BAD, horror, java, with_lines
from training.augment.transforms import layout, names

LIMIT = 2.6


def score(code):
    return OnnxScorer().score([code.encode()])[0]


def test_the_encoder_and_the_model_give_the_reference_figures():
    """After a change that was meant, `python -m tests.reference` writes them anew."""
    expected, found = json.loads(reference.FILE.read_bytes()), reference.figures()
    assert found["model"] == expected["model"]
    assert found["token ids"] == expected["token ids"]
    assert found["features"] == pytest.approx(expected["features"], rel=1e-4, abs=1e-2)
    assert found["scores"] == pytest.approx(expected["scores"], abs=0.002)


def test_the_reference_methods_move_every_feature():
    encoded = encode(reference.codes())
    is_code = encoded.line_features[:, 0] > 0
    spreads = [*encoded.line_features[is_code].std(axis=0)[1:], *encoded.layout.std(axis=0)]
    names = LINE_FEATURES[1:] + LAYOUT_FEATURES
    assert [name for name, spread in zip(names, spreads, strict=True) if not spread] == []


def test_clean_passes_and_tangled_fails():
    assert score(GOOD) >= 3.9
    assert max(score(BAD), score(OTHER_BAD)) < LIMIT - 0.1


def test_a_score_does_not_depend_on_its_batch():
    codes = random_methods(0, 60)
    together = OnnxScorer().score([code.encode() for code in codes])
    assert together == pytest.approx([score(code) for code in codes], abs=0.0011)


def test_the_shares_of_a_methods_rows_add_up_to_one_and_point_at_the_tangle():
    tangled = with_lines(GOOD, horror(1).splitlines(keepends=True)[2])
    plain, shares = OnnxScorer().line_shares([GOOD.encode(), tangled.encode()])
    assert [sum(plain.values()), sum(shares.values())] == pytest.approx([1, 1], abs=1e-3)
    assert max(shares, key=shares.get) == 5


@pytest.mark.parametrize(
    "padding",
    ["\n\n", "\n// Work out the next value\n", " /* ok */\n", "\n/** Fine. */\n", " "],
)
def test_neither_padding_nor_layout_moves_a_low_score(padding):
    assert score(BAD.replace("\n", padding)) == score(BAD)


def test_easy_lines_add_to_a_tangled_method_and_do_not_dilute_it():
    few, many, most = (score(with_lines(BAD, "    validate();\n" * n)) for n in (5, 50, 500))
    assert most < many < few < score(BAD) + 0.2  # the first few calm their neighbours a little


def test_bad_layout_costs_a_method_that_passes_but_never_fails_it():
    rng = random.Random(0)
    for damaged in (layout.scramble_indentation(GOOD, rng), " ".join(GOOD.split())):
        assert LIMIT < score(damaged) < score(GOOD) - 0.1
    assert score(names.shorten(GOOD, rng)) < score(GOOD) - 0.1


def test_an_empty_stub_passes_whatever_its_parameters_are_called():
    header = "public void onTextChanged(CharSequence arg0, int arg1, int arg2, int arg3)"
    assert score(f"@Override\n{header} {{}}") == score(f"{header} {{\n}}") == 2.6


def test_the_bottom_of_the_scale_keeps_its_order():
    assert 1 <= score(horror(120)) < score(horror(40)) < score(horror(10))


@pytest.mark.parametrize(("name", "should_fail"), [("Faulty", True), ("Ordinary", False)])
def test_plain_faults_fail_and_their_look_alikes_pass(project, name, should_fail):
    shutil.copy(Path(__file__).parent / "judgement" / f"{name}.java", project.path)
    report = project.report("scan")
    assert len(report.names) >= 8
    assert report.failing == report.names * should_fail


def test_a_model_for_another_encoder_is_refused(tmp_path):
    shutil.copy(FOLDER / MODEL_FILE, tmp_path)
    manifest = json.loads((FOLDER / MANIFEST_FILE).read_text())
    (tmp_path / MANIFEST_FILE).write_text(json.dumps(manifest | {"encoder_version": 0}))
    with pytest.raises(ReadlintError, match="made for encoder 0"):
        OnnxScorer(tmp_path).score([b""])


def test_the_shipped_model_is_small_and_trained_with_gan_samples():
    manifest = json.loads((FOLDER / MANIFEST_FILE).read_text())
    assert (FOLDER / MODEL_FILE).stat().st_size < 1_000_000
    assert manifest["trained_on"]["gan_samples"] > 0


WATCH_IMPORTS = """
import os, sys
def watch(event, arguments):
    if event == "import" and arguments[0] == "onnxruntime":
        print("telemetry off:", os.environ.get("ORT_DISABLE_TELEMETRY"))
    if event == "import" and arguments[0] in ("torch", "training") or event == "socket.connect":
        print("forbidden:", event, arguments[0])
sys.addaudithook(watch)
from readlint.frontends.cli import main
main()
"""


def test_telemetry_is_off_before_onnxruntime_is_imported(project):
    project.write("Cart.java", java(GOOD))
    output = project.run(
        sys.executable, "-c", WATCH_IMPORTS, "scan", "--jobs=1", ORT_DISABLE_TELEMETRY="0"
    ).stdout
    assert output.startswith("telemetry off: 1\n")
    assert "forbidden" not in output
