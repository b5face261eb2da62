"""One file's bytes to the methods that the gate judges, with a record of what was left out."""

from readlint.markers import has_generated_header
from readlint.methods import split
from readlint.records import Method, Problem, ReadlintError, Report
from readlint.text import MAX_FILE_BYTES, normalise

MAX_METHOD_BYTES = 2 * 2**20  # the JVM allows a method 64 KiB of bytecode


def methods_to_check(path: str, data: bytes, encoding: str, report: Report) -> list[Method]:
    try:
        source = normalise(data, encoding)
        if has_generated_header(source):
            report.generated_files += 1
            return []
        if len(data) > MAX_FILE_BYTES:
            raise ReadlintError(f"the file is larger than the limit of {MAX_FILE_BYTES // 2**20} MiB")
        found = split(path, source)
    except ReadlintError as error:
        report.problems.append(Problem.unchecked(path, error))
        return []
    if found.problem:
        report.problems.append(found.problem)
    if found.generated and not found.methods:
        report.generated_files += 1
        return []
    report.files += 1
    report.generated_methods += len(found.generated)
    return [method for method in found.methods if _is_within_limit(method, report)]


def earlier_methods(path: str, data: bytes, encoding: str, present: list[Method]) -> list[Method]:
    """All that an old version held. Its faults are not this change's, so none is reported."""
    try:
        source = normalise(data, encoding)
        found = split(path, source)
    except ReadlintError:
        return []
    methods = found.methods + found.generated
    if found.problem:
        # A syntax error may have hidden methods, and mending it does not make them new.
        seen = {method.code for method in methods}
        methods += [method for method in present if method.code not in seen and method.code in source]
    return [method for method in methods if len(method.code) <= MAX_METHOD_BYTES]


def _is_within_limit(method: Method, report: Report) -> bool:
    if len(method.code) > MAX_METHOD_BYTES and method.suppressed_at is None:
        message = f"not checked: {method.name} is larger than the limit of {MAX_METHOD_BYTES // 2**20} MiB"
        report.problems.append(Problem(method.path, "error", message, method.start_line))
    return len(method.code) <= MAX_METHOD_BYTES
