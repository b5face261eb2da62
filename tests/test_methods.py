import random
import re
from pathlib import Path

import javalang
import pytest

from readlint.java.methods import split
from readlint.java.outline import Outline, outline
from readlint.java.syntax import MethodTree
from tests import generators
from tests.samples import BAD, GOOD, java

FIXTURES = Path(__file__).parent / "fixtures"


def places(source):
    found = split("A.java", source.encode())
    assert found.problem is None
    return [(method.name, method.start_line, method.end_line) for method in found.methods]


@pytest.mark.parametrize("name", ["Java8.java", "Java25.java"])
def test_finds_each_marked_method_once_with_its_lines(name):
    source = (FIXTURES / name).read_text(encoding="utf-8")
    marks = (
        (number, re.search(r"// -> (\S+) (\d+)$", line))
        for number, line in enumerate(source.split("\n"), 1)
    )
    assert places(source) == [
        (mark[1], line, line + int(mark[2]) - 1) for line, mark in marks if mark
    ]


@pytest.mark.parametrize(
    "source",
    [
        (FIXTURES / "Java8.java").read_text(),
        java(GOOD, BAD),
        java(*generators.random_methods(1, 30)),
    ],
)
def test_finds_every_method_that_javalang_finds(source):
    kinds = (javalang.tree.MethodDeclaration, javalang.tree.ConstructorDeclaration)
    outermost = [
        node
        for path, node in javalang.parse.parse(source)
        if isinstance(node, kinds)
        and node.body is not None
        and not any(isinstance(up, kinds) for up in path)
    ]
    ours = places(source)
    assert outermost
    for node in outermost:
        assert any(
            name.endswith(f".{node.name}") and start <= node.position.line <= end
            for name, start, end in ours
        )


@pytest.mark.parametrize("seed", range(20))
def test_random_classes_split_into_what_they_were_made_of(seed):
    methods = generators.random_methods(seed, 8)
    found = split("A.java", ("class A {\n" + "\n".join(methods) + "\n}").encode())
    assert [method.code.decode() for method in found.methods] == methods


@pytest.mark.parametrize("seed", range(60))
def test_damage_never_loses_a_method_in_silence(seed):
    rng = random.Random(seed)
    source = java(*generators.random_methods(seed, 5))
    at = rng.choice([match.start() for match in re.finditer(r"""[{}()"';]|\*/""", source)])
    damaged = (source[:at] + rng.choice(["", "{", "}", '"', "/*"]) + source[at + 1 :]).encode()
    generators.check_split(damaged)
    found = split("A.java", damaged)
    is_commented_out = damaged.count(b"/*") > source.count("/*") or damaged.count(
        b"*/"
    ) < source.count("*/")
    assert len(found.methods) >= 5 or found.problem or is_commented_out


@pytest.mark.parametrize(
    "source",
    [
        java(GOOD.replace("    }\n", ""), BAD),
        java(GOOD.replace("= 0;", '= "open;'), BAD),
        java(GOOD, "/* never closed\n", BAD),
        java(GOOD, "<<<<<<< ours\n", "=======\n", ">>>>>>> theirs\n").replace("    <<", "<<"),
        java(GOOD)[:-3],
        "version https://git-lfs.example/spec\noid sha256:12ab\n",
    ],
)
def test_a_broken_file_is_reported(source):
    assert "not fully checked" in split("A.java", source.encode()).problem.message


def test_a_slip_that_hides_nothing_is_no_problem():
    assert [name for name, *_ in places(java(GOOD.replace("= 0;", "= 0"), BAD))] == [
        "Cart.totalPrice",
        "Cart.calc",
    ]


@pytest.mark.parametrize(
    "source", ["", "// nothing\n", "@Deprecated\npackage a.b;\n", "module a { requires b; }"]
)
def test_files_without_methods_are_fine(source):
    assert places(source) == []


@pytest.mark.parametrize(
    "field",
    [
        "Test test = item -> item.isFree()",
        "int size = switch (mode) { case 1 -> new Size() { int get() { return 1; } }.get(); }",
        "@Unit int size = isLarge ? 2 : 1",
        "boolean isShown = isOpen && !isEmpty",
        "long seed = (a << 3 ^ b) * 31 + c",
        "List<Long> ids = items.stream().map(item -> { return item.id; }).toList()",
    ],
)
def test_a_field_that_is_code_is_one_method_with_a_tree(field):
    (method,) = split("A.java", java(f"{field};\n").encode()).methods
    assert method.code.decode() == field
    assert MethodTree(method).declaration.type == "field_declaration"


@pytest.mark.parametrize(
    "member",
    [
        "long DAY = 24 * 60 * 60 * 1000L;",
        "int MASK = (1 << A) | (1 << B);",
        'String QUERY = "a = ? && b" + " -> c";',
        "List<?> items = new ArrayList<>();",
        "Logger LOG = Logger.getLogger(Cart.class.getName());",
        "Row[] ROWS = {new Row(1, Cart::open), new Row(2, Cart::close)};",
        "Client client = Client.builder().host(HOST).port(80).build();",
        "Format format = new FormatBuilder().year().dash().month().toFormat();",
        "Table table = new Table()" + '.put("a", 1)' * 9 + ";",
        'enum Size { SMALL("s", 1 << 2), LARGE("l", 9) }',
    ],
)
def test_data_is_no_method(member):
    assert places(java(member)) == []


@pytest.mark.parametrize(
    ("member", "name", "codes"),
    [
        ('Map m = Map.of("a", a -> 1, "b", b -> 2);', "Cart.m", ["a -> 1", "b -> 2"]),
        ("Job j = Job.builder().a(a -> 1).b(b -> 2).build();", "Cart.j", ["a -> 1", "b -> 2"]),
        ("int a = 1, b = c ? 2 : 3;", "Cart.b", ["c ? 2 : 3"]),
        ("enum Op { NEGATE(a -> -a) }", "Cart.Op.NEGATE", ["a -> -a"]),
        ("enum Op { A; int n = f(b ? 1 : 2); }", "Cart.Op.n", ["b ? 1 : 2"]),
        ("Job j = a ? null : new Job() { void run() {} };", "Cart.j.run", ["void run() {}"]),
    ],
)
def test_code_inside_data_is_scored_piece_by_piece(member, name, codes):
    methods = split("A.java", java(member).encode()).methods
    assert [(each.name, each.code.decode()) for each in methods] == [(name, c) for c in codes]
    assert all(MethodTree(method).is_flawless for method in methods)


def test_a_tangle_in_a_field_fails(project):
    cases = "".join(
        f"    case {n} -> w[{n}] > {n * 7} && (p == {n + 11} || q < {n * 3})"
        f" ? (x > {n} ? w[q + {n}] * 13 : x ^ 0x5f) : -p % {n + 4} << 2;\n"
        for n in range(12)
    )
    project.write("Cart.java", java(f"Rule f = w -> switch (w[0]) {{\n{cases}}};\n"))
    assert project.report("scan").failing == ["Cart.f"]


AWKWARD_MEMBERS = (
    """
    int count; // readlint: ignore
    void afterAField() { run(); }
    @Deprecated /* why */ @Route({@Path(value = {"{", ";"})}) public <T extends A & B>
    Map<T, int[]>[] generic(@Named("a)") T a /* ( */) throws a.B, C { text("}"); } /* } */
    /*/ void hidden() {} */ /**/ Cart() { this('{'); }
    static { int local = 1; new Job() { void inner() {} }; }
    { if (a) { b(); } else c = 1; for (; a < b && c > d; ) {} }
    Job job = new Job() { int runs = 0; public void run() { runs++; } }, other = a ? b : c;
    void record(int a) {};
    record Point(int x) { Point { check(x); } static int zero() { return 0; } }
    enum Size { SMALL(1) { int get() { return 1; } }, LARGE(2); Size(int a) {} }
    enum Only { ONE(1) { int get() { return 1; } } }
    interface Shape { int SIDES = 3; int area(); default int twice() { return 2; } }
    @Generated("a tool") class Made { void first() {} void second() {} }
    void ignored() {
        // readlint: ignore
    }
    int größe() { return 1; }
"""
    + f"    void deep() {'{' * 12} int a; {'}' * 12}\n"
)


@pytest.mark.parametrize(
    "source",
    [
        (FIXTURES / "Java8.java").read_text(encoding="utf-8"),
        java(AWKWARD_MEMBERS),
        java(re.sub(r"enum Only.*|for \(;.*\{\}", "", AWKWARD_MEMBERS)),
    ],
)
def test_the_outline_gives_the_methods_of_the_whole_text(source, monkeypatch):
    outlined = split("A.java", source.encode())
    monkeypatch.setattr(
        "readlint.java.methods.outline", lambda text, hints: Outline(text, text, hints)
    )
    assert outlined.methods
    assert outlined == split("A.java", source.encode())


def test_the_outline_of_plain_members_is_one_field():
    source = java("int a = f(1);\n", GOOD, "/** Bad. */\n", BAD).encode()
    assert outline(source, []).text.split()[-4:] == [b"{", b"T", b"t;", b"}"]
