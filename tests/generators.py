"""Random Java, and the properties that hold for any input. The fuzzers check these too."""

import random
from collections import Counter

import numpy as np

from readlint.changes.pairing import find_changes
from readlint.errors import ReadlintError
from readlint.inputs.text import normalise
from readlint.java.methods import split
from readlint.model.encoder import encode
from readlint.records import Method

_NAMES = [
    "count",
    "total",
    "a",
    "x1",
    "itemPrice",
    "record",
    "größe",
    "next_node",
    "LIMIT",
    "yielded",
]
_LITERALS = [
    '"}"',
    "'{'",
    '"/* \\" "',
    "'\\''",
    "0x1F",
    "1.5e-3",
    "42",
    '"// no"',
    '"é語"',
    "null",
]
_COMMENTS = ["// } don't", '/* " { */', "/** void f() { */", "/*\n * (\n */"]


def expression(rng, depth=2):
    if not depth or rng.random() < 0.25:
        return rng.choice(_NAMES + _LITERALS)
    left, right = expression(rng, depth - 1), expression(rng, depth - 1)
    name, operator = rng.choice(_NAMES), rng.choice(["+", "&&", ">>>", "<=", "%"])
    return rng.choice(
        [
            f"{left} {operator} {right}",
            f"{name}.use({left}, {right})",
            f"({name} ? {left} : {right})",
        ]
    )


def statements(rng, depth=2):
    lines = []
    for _ in range(rng.randint(1, 4)):
        if rng.random() < 0.15:
            lines += rng.choice(_COMMENTS).split("\n")
        if depth and rng.random() < 0.4:
            test = expression(rng)
            blocks = [
                (f"if ({test}) {{", "}"),
                (f"while ({test}) {{", "}"),
                ("run(() -> {", "});"),
            ]
            opening, closing = rng.choice(blocks)
            lines += [opening, *indented(statements(rng, depth - 1))]
            if opening.startswith("if") and rng.random() < 0.5:
                lines += ["} else {", *indented(statements(rng, depth - 1))]
            lines.append(closing)
        else:
            lines.append(f"{rng.choice(_NAMES)} = {expression(rng)};")
    return lines


def nested_statement(rng, depth):
    """Every kind of compound statement, with and without braces. Each leaf is `step();`."""
    if not depth or rng.random() < 0.1:
        return "step();"

    def body():
        inner = nested_statement(rng, depth - rng.randint(1, min(depth, 2)))
        return rng.choice([inner, inner, f"{{ step(); {inner} }}"])

    shapes = [
        "if (a) {}",
        "if (a) {{ {} }} else {}",
        "if (a) step(); else if (b) {{ {} }} else {}",
        "for (int i = 0; i < n; i++) {}",
        "while (a) {}",
        "do {} while (a);",
        "try (A a = b) {{ {} }} catch (E e) {{ {} }} finally {{ step(); }}",
        "switch (a) {{ case 1: {} default: {} }}",
        "run(a -> {{ {} }}, b);",
    ]
    return rng.choice(shapes).format(body(), body())


def indented(lines):
    return [f"    {line}" for line in lines]


def method_text(rng, name):
    annotations = ["@Override"] * (rng.random() < 0.3)
    return "\n".join(
        [
            *annotations,
            f"void {name}(int {rng.choice(_NAMES)}) {{",
            *indented(statements(rng)),
            "}",
        ]
    )


def random_methods(seed, count):
    rng = random.Random(seed)
    return [method_text(rng, f"step{number}") for number in range(count)]


def as_method(code, name="A.f", path="A.java", line=1):
    return Method(path, name, line, line + code.count("\n"), code.encode())


def check_split(data):
    """Any bytes give a refusal, or methods that are where they claim to be."""
    try:
        source = normalise(data, "utf-8")
        found = split("A.java", source)
    except ReadlintError:
        return
    lines = source.split(b"\n")
    for method in found.methods:
        assert method.code in b"\n".join(lines[method.start_line - 1 : method.end_line])
        assert method.code.count(b"\n") == method.end_line - method.start_line
    assert sum(len(method.code) for method in found.methods) <= len(source)


def check_encoding(codes):
    """A method's arrays are finite, and the same alone as in a batch."""
    together = encode(codes)
    assert np.isfinite(together.line_features).all()
    assert np.isfinite(together.layout).all()
    assert together.line_method[-1] == len(codes)
    for number, code in enumerate(codes, start=1):
        alone = encode([code])
        own, own_alone = together.line_method == number, alone.line_method == 1
        assert np.array_equal(together.line_features[own], alone.line_features[own_alone])
        assert np.array_equal(together.layout[number - 1], alone.layout[0])
        ids = together.token_ids[:, own[together.token_line]]
        assert np.array_equal(ids, alone.token_ids[:, own_alone[alone.token_line]])


def check_pairing(old, new):
    """Only an exact copy of an old method goes unjudged, and each old method excuses one at most."""
    changes = find_changes(old, new)
    unjudged = Counter(method.code for method in new) - Counter(
        change.method.code for change in changes
    )
    assert unjudged <= Counter(method.code for method in old)
    assert all(origin in old for change in changes for origin in change.origins)
    assert find_changes(new, new) == []
