import json
import os
import re
import sys
from pathlib import Path
from xml.etree import ElementTree

import jsonschema
import pytest

from readlint.frontends.boundary import exit_status
from readlint.records import Explanation, Finding, Method, Reason, Report
from readlint.reports import Format
from tests.samples import BAD, GOOD, OTHER_BAD, java, tangled_lines, with_lines

HOSTILE_NAME = "::x ##[error]a,b|`<i>%0A\x1b[2J\n::stop.java"


def output(project, format, *arguments):
    return project.readlint(*(arguments or ["scan"]), "--format", format).stdout


@pytest.mark.parametrize("format", Format)
def test_the_exit_status_is_the_same_in_every_format(project, format):
    statuses = []
    for source in (java(GOOD), java(BAD), java(BAD)[:-2]):
        project.write("Cart.java", source)
        statuses.append(project.readlint("scan", "--format", format).returncode)
    assert statuses == [0, 1, 2]


def test_sarif_has_rules_regions_and_uris_from_the_top_of_the_repository(repo):
    repo.write("my src/Maß.java", java(GOOD, BAD))
    (run,) = json.loads(output(repo.at("my src"), "sarif"))["runs"]
    (result,) = run["results"]
    assert run["tool"]["driver"]["rules"][0].keys() >= {
        "id",
        "shortDescription",
        "fullDescription",
        "help",
    }
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "my%20src/Ma%C3%9F.java"},
        "region": {"startLine": 10, "startColumn": 1, "endLine": 22, "endColumn": 6},
    }


@pytest.mark.skipif(
    "SARIF_SCHEMA" not in os.environ, reason="needs the schema, which .ci/run fetches"
)
def test_sarif_is_valid_against_the_schema(project):
    project.write("Cart.java", java(BAD, OTHER_BAD))
    project.write("Broken.java", "class {")
    schema = json.loads(Path(os.environ["SARIF_SCHEMA"]).read_bytes())
    jsonschema.validate(json.loads(output(project, "sarif")), schema)


def test_fingerprints_survive_moved_lines_and_edits_and_tell_overloads_apart(project):
    def fingerprints(*methods):
        project.write("Cart.java", java(*methods))
        return [issue["fingerprint"] for issue in json.loads(output(project, "gitlab"))]

    overload = BAD.replace(", int z", "")
    (alone,) = fingerprints(BAD)
    other, moved = fingerprints(GOOD, overload, with_lines(BAD, tangled_lines(2)))
    assert alone == moved != other


def test_in_a_diff_annotations_go_on_changed_lines(repo):
    repo.commit({"Cart.java": java(BAD)})
    repo.write("Cart.java", java(with_lines(BAD, tangled_lines(12))))
    sarif = json.loads(output(repo, "sarif", "diff"))["runs"][0]["results"][0]
    lines = {
        int(re.search(r",line=(\d+)", output(repo, "github", "diff"))[1]),
        json.loads(output(repo, "gitlab", "diff"))[0]["location"]["lines"]["begin"],
        int(
            ElementTree.fromstring(output(repo, "checkstyle", "diff"))
            .find("file/error")
            .get("line")
        ),
        sarif["locations"][0]["physicalLocation"]["region"]["startLine"],
    }
    assert len(lines) == 1
    assert 13 <= lines.pop() <= 24


@pytest.mark.skipif(sys.platform == "win32", reason="Windows allows no such file name")
class TestUsersTextStaysText:
    @pytest.fixture(autouse=True)
    def hostile_file(self, project):
        line = '    if (a > 1 && b < 2 || c == 3 && d != 4) log("##[error] \x1b[2J \u202e [/bold]", String\n::valueOf);\n'
        project.write(HOSTILE_NAME, java(with_lines(OTHER_BAD, line)))

    @pytest.mark.parametrize("format", ["terminal", "concise", "markdown"])
    def test_in_a_log(self, project, format):
        text = output(project, format)
        assert "Cart.mix" in text
        assert not re.search(r"(?m)^\s*::|##\[|\x1b|\u202e", text)

    def test_in_a_workflow_command(self, project):
        annotation, _summary = output(project, "github").splitlines()
        assert annotation.startswith(
            "::error file=%3A%3Ax ##\\[error]a%2Cb|`<i>%250A\\x1b[2J%0A%3A%3Astop.java,line=2,"
        )

    def test_in_a_table(self, project):
        (row,) = (
            line for line in output(project, "markdown").splitlines() if "Cart.mix" in line
        )
        assert len(re.findall(r"(?<!\\)\|", row)) == 6
        assert re.search(r"`` [^ ].*<i>.* ``", row)

    def test_in_xml(self, project):
        assert "<i>" in ElementTree.fromstring(output(project, "checkstyle")).find("file").get(
            "name"
        )


def test_a_summary_stays_under_githubs_limit():
    finding = Finding(
        Method("a/" * 100 + "Cart.java", "Cart.calc", 1, 2, b""), 2.0, "unreadable", True, 2.6
    )
    text = "".join(Format.MARKDOWN.render(Report("scan", [finding] * 10_000)))
    assert len(text.encode()) < 2**20
    assert "does not fit" in text


def rendered(format, **fields):
    method = Method("Cart.java", "Cart.total", 1, 3, b"int total() {\n    return 1;\n}")
    reasons = (
        Reason("length", 2, "first fix", 0.4, 3),
        Reason("length", 1, "second fix", 0.2),
    )
    finding = Finding(method, 3.0, "neutral", False, 2.6, 3.5)
    finding = finding._replace(explanation=Explanation(reasons, {}), **fields)
    report = Report("diff", [finding])
    assert format.shown(report) == [finding] * (finding.warns or finding.fails)
    assert exit_status(report, exit_zero=False) == finding.fails
    return "".join(format.render(report))


@pytest.mark.parametrize(
    ("format", "mark"),
    [
        (Format.TERMINAL, "Cart.java:1: warning: Cart.total passes, but got harder to read"),
        (Format.CONCISE, "Cart.java:1: warning: "),
        (Format.GITHUB, "::warning file=Cart.java"),
        (Format.MARKDOWN, "with a warning"),
        (Format.SARIF, '"ruleIndex": 1, "level": "warning"'),
        (Format.CHECKSTYLE, 'severity="warning"'),
        (Format.GITLAB, '"severity": "minor"'),
        (Format.HTML, "passes, but got harder to read"),
    ],
)
def test_a_warning_is_shown_with_its_first_reason(format, mark):
    text = rendered(format, warns=True, worsened=True)
    assert mark in text
    assert "first fix" in text
    assert "second fix" not in text


def test_json_has_warnings_and_the_extent_of_reasons():
    report = json.loads(rendered(Format.JSON, warns=True, worsened=True))
    (method,) = report["methods"]
    assert (method["warns"], method["worsened"]) == (True, True)
    assert [reason["end_line"] for reason in method["reasons"]] == [3, None]
    assert report["summary"].items() >= {"failed": 0, "warned": 1, "worsened": 1}.items()


@pytest.mark.parametrize("format", [Format.TERMINAL, Format.MARKDOWN])
def test_a_method_that_only_got_worse_is_listed(format):
    assert "3.5 to 3.0" in rendered(format, worsened=True)


@pytest.mark.parametrize("format", [Format.TERMINAL, Format.MARKDOWN])
def test_a_failure_says_what_grew_and_leads_with_the_fix(format):
    text = rendered(format, fails=True, growth="this change added 4 branches")
    assert "this change added 4 branches" in text
    assert "by itself" not in text
    assert text.index("first fix") < text.index("Make the fixes") < text.index("@Suppress")


def test_sarif_with_an_unreadable_file_is_still_fit_to_upload(project):
    project.write("Cart.java", java(BAD))
    project.write("Broken.java", java(BAD)[:-2])
    (run,) = json.loads(output(project, "sarif"))["runs"]
    (invocation,) = run["invocations"]
    assert invocation["executionSuccessful"]
    assert invocation["toolExecutionNotifications"][0]["level"] == "error"
    assert run["results"][0]["partialFingerprints"]["primaryLocationLineHash"]


def test_a_scans_page_runs_no_program_that_the_folder_names(repo):
    commit = repo.commit({"Cart.java": java(GOOD), ".gitattributes": "*.java filter=a=b\n"})
    repo.git("config", "core.fsmonitor", "touch monitored")
    repo.git("config", "filter.a=b.clean", "touch filtered; cat")
    repo.git("config", "filter.a=b.required", "true")
    os.utime(repo.path / "Cart.java", (0, 0))
    assert commit[:10] in repo.readlint("scan", "--format", "html").stdout
    assert not (repo.path / "monitored").exists()
    assert not (repo.path / "filtered").exists()
