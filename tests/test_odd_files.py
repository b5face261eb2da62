import sys

import pytest

from readlint.engine.admission import earlier_methods
from readlint.errors import ReadlintError
from readlint.inputs.text import MAX_FILE_BYTES
from readlint.java import parsing
from readlint.java.methods import split
from tests.projects import READLINT
from tests.samples import BAD, GOOD, java, with_lines

CLEAN = java(
    "// Größe, café\n" + with_lines(GOOD, '    log("Größe à côté"); /* déjà */\n'), BAD
)
SAVED_AS = {
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "bom": CLEAN.encode("utf-8-sig"),
    "cp1252": CLEAN.encode("cp1252"),
    "cp1252-crlf": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "trailing-spaces": CLEAN.replace("\n", " \t\n").encode(),
    "ctrl-z": CLEAN.encode() + b"\x1a",
    "ctrl-z-newline": CLEAN.encode() + b"\x1a\r\n",
    "form-feeds": CLEAN.replace("\n", "\n\f").encode(),
    "separators": CLEAN.replace("é", "\u2028")
    .replace("à", "\x85")
    .replace("ô", "\u2029")
    .encode(),
    "nul-in-a-string": CLEAN.replace("ô", "\0").encode(),
    "no-last-newline": CLEAN.rstrip().encode(),
}
EXTREME = {
    "array at the size limit": java(
        "int[] a = {" + "1," * (MAX_FILE_BYTES // 2 - 99) + "};", "void f() {}"
    ),
    "deep blocks": java("void f() {" + "if (a) {" * 20_000 + "}" * 20_000 + "}"),
    "deep brackets": java("int f() { return " + "(" * 50_000 + "1" + ")" * 50_000 + "; }"),
    "deep classes": "class A {" * 3_000 + "void f() {}" + "}" * 3_000,
    "else if": java("void f() {\n" + "if (a == 1) run();\nelse " * 5_000 + "stop(); }"),
    "long sum": java("int f() { return " + "a + " * 200_000 + "1; }"),
    "long field": java("Object a = new B() { void f() {} }" + ".c()" * 50_000 + ";"),
    "deep field": java("int a = " + "f(" * 20_000 + "b ? 1 : 2" + ")" * 20_000 + ";"),
    "huge array": java(
        "int[] a = {" + "1, " * 1_000_000 + "};",
        "void f() { int[] b = {" + "1," * 1_000_000 + "}; }",
    ),
}
WITHIN_2_GB = """
import os, resource, sys
resource.setrlimit(resource.RLIMIT_AS, (2 << 30,) * 2)
os.execv(sys.argv[1], sys.argv[1:])
"""


def results(report, path):
    return [
        {**method, "path": "", "split": None}
        for method in report["methods"]
        if method["path"] == path
    ]


def test_a_file_gives_the_same_result_however_it_was_saved(project):
    for name, data in {"clean": CLEAN, **SAVED_AS}.items():
        project.write(f"{name}.java", data)
    report = project.report("scan", "--fail-under", "5")
    assert report["problems"] == []
    assert len(results(report, "clean.java")) == 2
    for name in SAVED_AS:
        assert results(report, f"{name}.java") == results(report, "clean.java"), name


@pytest.mark.parametrize(
    "data", [CLEAN.encode("utf-16"), CLEAN.encode("utf-16-be"), b"\xca\xfe\xba\xbe\0\0\0A{"]
)
def test_what_is_not_java_text_is_reported_and_stops_nothing_else(project, data):
    project.write("Odd.java", data)
    project.write("Plain.java", CLEAN)
    report = project.report("scan")
    assert (report.status, len(report.names)) == (2, 2)
    assert "binary, or UTF-16 without the `encoding` setting" in report.messages


def test_the_encoding_setting_reads_the_rest(project):
    project.write("readlint.toml", '[[overrides]]\npaths = ["Wide.java"]\nencoding = "utf-16"')
    project.write("Wide.java", CLEAN.encode("utf-16"))
    project.write("Plain.java", CLEAN)
    report = project.report("scan")
    assert results(report, "Wide.java") == results(report, "Plain.java") != []


@pytest.mark.parametrize("old", ["utf-16", "utf-16-be", "utf-32", "shift_jis", "gbk"])
def test_converting_a_file_to_utf_8_adds_no_code(repo, old):
    # The second byte of each of these is a backslash.
    text = "淺" if old == "gbk" else "表"
    source = java(with_lines(BAD, f'    log("{text}");\n'))
    repo.commit({"Cart.java": source.encode(old)})
    repo.write("Cart.java", source)
    report = repo.report("diff")
    assert (report.status, report.names) == (0, [])


def test_an_old_version_is_read_though_the_setting_has_become_utf_16():
    earlier = earlier_methods("A.java", java(GOOD).encode(), "utf-16", [])
    assert [method.name for method in earlier] == ["Cart.totalPrice"]


def test_only_methods_that_a_syntax_error_hid_count_as_earlier():
    present = split("A.java", java(GOOD, BAD, GOOD.replace("+=", "-=")).encode()).methods
    earlier = earlier_methods(
        "A.java", java("/* open\n", GOOD, BAD).encode(), "utf-8", present
    )
    assert earlier == present[:2]


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on address space")
@pytest.mark.parametrize("kind", EXTREME)
def test_extreme_code_is_scored_within_2_gb(project, kind):
    project.write("Odd.java", EXTREME[kind])
    done = project.run(sys.executable, "-c", WITHIN_2_GB, *READLINT, "scan")
    assert done.stderr == ""
    assert " 1 method in 1 file" in done.stdout


def test_thousands_of_unclosed_comments_are_one_syntax_error(project):
    project.write("Odd.java", java(GOOD, "/* open\n" * 100_000))
    report = project.report("scan")
    assert (report.status, report.names) == (2, ["Cart.totalPrice"])
    assert "syntax error near line 10" in report.messages


@pytest.mark.parametrize("command", [["scan"], ["diff", "--staged"]])
def test_sizes_past_the_limits_are_refused(repo, command):
    huge_method = "void f() {\n" + " " * 2**21 + "}\n"
    repo.stage({"A.java": java(GOOD) + " " * 2**24, "B.java": java(huge_method, BAD)})
    report = repo.report(*command)
    assert (report.status, report.failing) == (2, ["Cart.calc"])
    assert "file is larger than the limit of 5 MiB" in report.messages
    assert "Cart.f is larger than the limit of 2 MiB" in report.messages


def test_a_parse_past_its_time_is_refused(monkeypatch):
    monkeypatch.setattr(parsing, "MAX_PARSE_SECONDS", 0)
    with pytest.raises(ReadlintError, match="limit of 0 seconds"):
        split("A.java", CLEAN.encode())
