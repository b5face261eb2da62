import pytest

from tests.samples import BAD, GOOD, OTHER_BAD, java


def as_file(project, name, text, *arguments):
    return project.report("scan", "-", "--stdin-filename", name, *arguments, stdin=text)


def test_the_report_is_that_of_the_file(project):
    project.write("src/Cart.java", java(GOOD, BAD))
    named = as_file(project, str(project.path / "src/Cart.java"), java(GOOD, BAD))
    assert named == project.report("scan", "src/Cart.java")
    assert named.status == 1


def test_settings_hold_for_a_file_that_does_not_exist(project):
    project.write("readlint.toml", '[[overrides]]\npaths = ["test/**"]\nfail-under = 1\n')
    project.write("old/readlint.toml", "fail-under = 1\n")
    assert as_file(project, "test/Cart.java", java(BAD)).status == 0
    assert as_file(project, "old/new/Cart.java", java(BAD)).status == 0
    assert as_file(project, "./src/Cart.java", java(BAD)).failing == ["Cart.calc"]


def test_an_excluded_name_is_skipped(project):
    project.write("readlint.toml", 'exclude = ["legacy/**"]\n')
    done = project.readlint("scan", "-", "--stdin-filename", "legacy/A.java", stdin=java(BAD))
    assert done.returncode == 0
    assert "1 excluded file" in done.stdout


def test_the_text_is_read_in_the_encoding_of_the_name(project):
    project.write("old/readlint.toml", 'encoding = "cp1252"\n')
    text = java(GOOD.replace("totalPrice", "é"))
    assert as_file(project, "old/Cart.java", text).names == ["Cart.Ã©"]


@pytest.mark.parametrize("also", [["src/Cart.java", "src/Till.java"], ["src"]])
def test_the_text_stands_in_for_a_file_that_is_named_too(project, also):
    project.write("src/Cart.java", java(BAD))
    project.write("src/Till.java", java(OTHER_BAD, name="Till"))
    report = as_file(project, "src/Cart.java", java(GOOD), *also)
    assert report.names == ["Cart.totalPrice", "Till.mix"]


def test_another_path_that_is_missing_is_still_an_error(project):
    assert as_file(project, "Cart.java", java(GOOD), "Gone.java").status == 2
    assert as_file(project, "Cart.java", java(GOOD), "Cart.java").status == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["A.java"], "give - as a path"), ([".", "-"], "a file"), (["", "-"], "a file")],
)
def test_a_name_that_cannot_be_used(project, arguments, message):
    done = project.readlint("scan", "--stdin-filename", *arguments, stdin=java(GOOD))
    assert done.returncode == 2
    assert message in done.stderr
