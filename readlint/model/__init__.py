"""The shipped network and its manifest. Only `scorer` loads numpy and onnxruntime."""
