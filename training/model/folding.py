"""Does once, at export, the work that onnxruntime would do each time it loads the model."""

from pathlib import Path

import onnx

import readlint.model.session  # noqa: F401  # it turns onnxruntime's telemetry off

# isort: split
import onnxruntime


def fold_constants(path: Path) -> None:
    options = onnxruntime.SessionOptions()
    # A higher level would tie the file to this processor.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.optimized_model_filepath = str(path)
    onnxruntime.InferenceSession(path.read_bytes(), options, ["CPUExecutionProvider"])
    # It lists every operator set that it knows, and an older release may know fewer.
    model = onnx.load(path)
    for operators in [each for each in model.opset_import if each.domain]:
        model.opset_import.remove(operators)
    onnx.checker.check_model(model)
    onnx.save(model, path)
