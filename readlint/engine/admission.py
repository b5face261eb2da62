"""One file's bytes to the methods that the gate judges, and a record of what was left out."""

from readlint.engine.recovery import recover_methods
from readlint.errors import ReadlintError
from readlint.inputs.text import MAX_FILE_BYTES, normalise
from readlint.java.markers import has_generated_header
from readlint.java.methods import split
from readlint.records import Coverage, Method, Problem, Skipped

MAX_METHOD_BYTES = 2 * 2**20  # the JVM allows a method 64 KiB of bytecode


def methods_to_check(path: str, data: bytes, encoding: str) -> tuple[list[Method], Coverage]:
    generated_file = [Skipped(path, "generated")]
    try:
        source = normalise(data, encoding)
        if has_generated_header(source):
            return [], Coverage(skipped=generated_file)
        if len(data) > MAX_FILE_BYTES:
            raise ReadlintError(f"the file is {_over(MAX_FILE_BYTES)}")
        found = split(path, source)
    except ReadlintError as error:
        return [], Coverage(problems=[Problem.unchecked(path, error)])

    problems = [found.problem] if found.problem else []
    if found.generated and not found.methods:
        return [], Coverage(skipped=generated_file, problems=problems)
    methods = []
    for method in found.methods:
        if len(method.code) <= MAX_METHOD_BYTES:
            methods.append(method)
        elif method.suppressed_at is None:
            message = f"not checked: {method.name} is {_over(MAX_METHOD_BYTES)}"
            problems.append(Problem(path, "error", message, method.start_line))
    skipped = [Skipped(path, "generated", method.name) for method in found.generated]
    return methods, Coverage(1, skipped, problems)


def earlier_methods(
    path: str, data: bytes, encoding: str, present: list[Method]
) -> list[Method]:
    """All that an old version held. Its faults are not this change's, so none is reported."""
    methods = recover_methods(path, data, encoding, present)
    return [method for method in methods if len(method.code) <= MAX_METHOD_BYTES]


def _over(limit: int) -> str:
    return f"larger than the limit of {limit // 2**20} MiB"
