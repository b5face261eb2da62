"""The states that a repository can be in."""

import os
import shlex
import sys
from pathlib import Path

import pytest

from tests.samples import BAD, GOOD, OTHER_BAD, horror, java

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links")


def install_hook(repo, prefix=""):
    python = shlex.quote(Path(sys.executable).as_posix())
    repo.write(
        ".git/hooks/pre-commit", f"#!/bin/sh\n{prefix}{python} -m readlint diff --staged\n"
    ).chmod(0o755)


def test_a_first_commit(repo):
    repo.write("Cart.java", java(BAD))
    assert repo.report("diff").failing == ["Cart.calc"]
    assert repo.report("diff", "--staged").names == []
    repo.git("add", ".")
    assert repo.report("diff", "--staged").failing == ["Cart.calc"]


def test_staged_reads_the_index_and_leaves_it_alone(repo):
    repo.commit({"Cart.java": java(GOOD)})
    repo.stage({"Cart.java": java(GOOD, BAD)})
    repo.write("Cart.java", java(GOOD))
    index = (repo.path / ".git/index").read_bytes()
    assert (repo.report("diff", "--staged").status, repo.report("diff").status) == (1, 0)
    assert (repo.path / ".git/index").read_bytes() == index


@pytest.mark.parametrize("arguments", [["-a"], ["Cart.java"]])
def test_a_commit_with_a_temporary_index(repo, arguments):
    repo.commit({"Cart.java": java(GOOD)})
    install_hook(repo)
    repo.write("Cart.java", java(GOOD, BAD))
    done = repo.run("git", "commit", "-m", "change", *arguments)
    assert done.returncode == 1
    assert "Cart.calc is unreadable" in done.stderr


def test_a_hook_that_runs_in_a_subdirectory_of_a_linked_worktree(repo):
    repo.commit({"src/Cart.java": java(BAD)})
    install_hook(repo, "cd src && ")
    repo.git("worktree", "add", "-q", "../linked")
    linked = repo.at("../linked")
    linked.stage({"src/Cart.java": java(BAD, OTHER_BAD)})
    output = linked.run("git", "commit", "-m", "change").stderr
    assert output.startswith("Cart.java:16: Cart.mix is unreadable")
    assert "1 of 1 changed method fails" in output


def test_concluding_a_merge_blames_neither_parent(repo):
    repo.commit({"Cart.java": java("int size = 1;\n", GOOD)})
    repo.git("branch", "mine")
    repo.commit(
        {"Cart.java": java("int size = 2;\n", GOOD, BAD), "Till.java": java(OTHER_BAD)}
    )
    repo.git("checkout", "-q", "mine")
    repo.commit({"Cart.java": java("int size = 3;\n", GOOD)})
    assert repo.run("git", "merge", "main").returncode == 1
    assert "merge conflict" in repo.readlint("diff", "--staged").stderr
    repo.stage({"Cart.java": java("int size = 4;\n", GOOD, BAD)})
    assert repo.report("diff", "--staged").status == 0
    repo.stage({"Cart.java": java("int size = 4;\n", GOOD, BAD, OTHER_BAD)})
    assert repo.report("diff", "--staged").failing == ["Cart.mix"]


def test_base_means_the_merge_base(repo):
    repo.commit({"Cart.java": java(BAD)})
    repo.git("branch", "mine")
    repo.commit({"Cart.java": java(GOOD)})
    repo.git("checkout", "-q", "mine")
    repo.commit({"Till.java": java(OTHER_BAD, name="Till")})
    assert repo.report("diff", "--base", "main").names == ["Till.mix"]
    repo.git("checkout", "-q", "main")
    assert repo.report("diff", "--base", "main", "--head", "mine", "Till.java").failing == [
        "Till.mix"
    ]


def test_a_shallow_clone_works_or_says_what_it_lacks(repo):
    first = repo.commit({"Cart.java": java(BAD)})
    repo.commit({"notes": ""})
    repo.git("clone", "-q", "--depth=1", repo.path.as_uri(), "../clone")
    clone = repo.at("../clone")
    clone.write("Cart.java", java(BAD, OTHER_BAD))
    assert clone.report("diff").failing == ["Cart.mix"]
    done = clone.readlint("diff", "--base", first)
    assert done.returncode == 2
    assert "fetch-depth" in done.stderr


def test_odd_paths_and_diff_settings(repo):
    repo.commit({".gitattributes": "*.java -diff\n"})
    for setting in ("diff.mnemonicPrefix", "diff.noprefix", "diff.relative", "core.quotePath"):
        repo.git("config", setting, "true")
    repo.stage(
        {"alt code/Maß.java": java(BAD), "A[1].java": java(OTHER_BAD), "A1.java": java(BAD)}
    )
    assert repo.readlint("diff", "--staged", "alt code").stdout.startswith(
        "alt code/Maß.java:2: "
    )
    assert repo.report("diff", "--staged", "A[1].java").failing == ["Cart.mix"]
    assert repo.at("alt code").report("diff")["methods"][0]["path"] == "../A1.java"


@posix_only
def test_links_and_submodules_are_passed_over(repo):
    commit = repo.commit({"Cart.java": java(BAD)})
    (repo.path / "Link.java").symlink_to("Cart.java")
    assert repo.report("diff").status == 0
    repo.git("add", "Link.java")
    repo.git("update-index", "--add", "--cacheinfo", f"160000,{commit},Module.java")
    report = repo.report("diff", "--staged")
    assert (report.status, report.names) == (0, [])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--base", "nowhere"], "no commit named 'nowhere'"),
        (["--base=--output=x"], "no commit named"),
        (["--base", "main", "--staged"], "not both"),
        (["--head", "main"], "needs --base"),
        (["--base", "main", "--head", "main", "--work-tree"], "not both"),
        (["Gone.java"], "no such file"),
        ([".."], "outside the repository"),
    ],
)
def test_a_wrong_call(repo, arguments, message):
    repo.commit({"Cart.java": java(GOOD)})
    done = repo.readlint("diff", *arguments)
    assert done.returncode == 2
    assert message in done.stderr


def test_with_no_changed_method_the_model_is_not_loaded(repo):
    repo.commit({"Cart.java": java(BAD)})
    repo.stage({"Cart.java": "import a.B;\n" + java(BAD)})
    done = repo.readlint("diff", "--staged", "--jobs=1", PYTHONPROFILEIMPORTTIME="1")
    assert "Checked 0 changed methods" in done.stdout
    assert "tree_sitter" in done.stderr
    assert "numpy" not in done.stderr
    assert "onnxruntime" not in done.stderr


def test_the_work_tree_against_a_merge_base(repo):
    repo.commit({"Cart.java": java(BAD)})
    repo.git("checkout", "-q", "-b", "mine")
    repo.commit({"Cart.java": java(BAD, OTHER_BAD)})
    repo.write("Till.java", java(GOOD, name="Till"))
    report = repo.report("diff", "--base", "main", "--work-tree")
    assert report.names == ["Cart.mix", "Till.totalPrice"]


@pytest.mark.parametrize("mode", ["LITERAL", "GLOB", "NOGLOB"])
def test_pathspec_variables_hide_nothing(repo, mode):
    repo.write("src/Cart.java", java(BAD))
    for command in ("diff", "scan"):
        assert repo.report(command, "src", **{f"GIT_{mode}_PATHSPECS": "1"}).status == 1


def test_new_code_that_is_named_is_judged_or_refused(repo):
    repo.commit({".gitignore": "out/\n"})
    repo.write("org.acme.java/Cart.java", java(BAD))
    repo.write("out/Cart.java", java(BAD))
    for path in ("org.acme.java", "out", "out/Cart.java"):
        assert repo.report("diff", path).failing == ["Cart.calc"]
    assert len(repo.report("diff", ".").failing) == 1
    assert "in neither version" in repo.readlint("diff", "--staged", "out/Cart.java").stderr


@posix_only
@pytest.mark.parametrize(("clean", "smudge"), [("base64", "base64 -d"), ("sed s/0/9/", "cat")])
def test_files_that_go_through_a_filter(repo, clean, smudge):
    repo.git("config", "filter.wrap.clean", clean)
    repo.git("config", "filter.wrap.smudge", smudge)
    repo.commit({".gitattributes": "*.java filter=wrap", "Cart.java": java(BAD)})
    os.utime(repo.path / "Cart.java", (1, 1))
    assert repo.report("diff").names == []
    repo.stage({"Cart.java": java(BAD, OTHER_BAD)})
    assert repo.report("diff", "--staged").names == ["Cart.mix"]


@pytest.mark.parametrize("settings", ["", 'encoding = "utf-16"'])
def test_working_tree_encoding(repo, settings):
    repo.write(".gitattributes", "*.java text working-tree-encoding=UTF-16")
    repo.commit({"readlint.toml": settings, "Cart.java": java(BAD).encode("utf-16")})
    repo.write("Cart.java", java(BAD, GOOD).encode("utf-16"))
    assert repo.report("diff").names == ["Cart.totalPrice"]
    repo.git("add", ".")
    assert repo.report("diff", "--staged").names == ["Cart.totalPrice"]


def test_a_partial_clone_is_fetched_in_one_go(repo):
    repo.git("config", "uploadpack.allowFilter", "true")
    base = repo.commit({f"C{n}.java": java(BAD, name=f"C{n}") for n in range(5)})
    repo.commit({f"C{n}.java": java(BAD, GOOD, name=f"C{n}") for n in range(5)})
    repo.git("clone", "-q", "--filter=blob:none", repo.path.as_uri(), "../clone")
    trace = repo.write("../trace", "")
    report = repo.at("../clone").report("diff", "--base", base, GIT_TRACE=str(trace))
    assert len(report.names) == 5
    assert trace.read_text().count("built-in: git fetch") == 1


@pytest.mark.parametrize("header", ["", "// Generated by protoc. DO NOT EDIT!\n"])
def test_a_move_out_of_a_skipped_file_is_followed_and_a_copy_is_new(repo, header):
    settings = "" if header else 'exclude = ["Old.java"]'
    repo.commit({"readlint.toml": settings, "Old.java": header + java(BAD, OTHER_BAD)})
    repo.write("Old.java", header + java(OTHER_BAD))
    repo.write("Till.java", java(BAD, OTHER_BAD, name="Till"))
    assert repo.report("diff").failing == ["Till.mix"]


def test_only_new_suppressions_are_listed(repo):
    mark = '@SuppressWarnings("readlint")\n'
    repo.commit({"Cart.java": java(mark + BAD), "Till.java": java(OTHER_BAD, name="Till")})
    repo.write("Cart.java", java(mark + BAD.replace("250", "260")))
    repo.write("Till.java", mark + java(OTHER_BAD, name="Till"))
    repo.write("New.java", java(mark + horror(12), name="New"))
    assert repo.report("diff")["new_suppressions"] == [
        {"path": "New.java", "line": 2, "methods": ["New.grind"]},
        {"path": "Till.java", "line": 1, "methods": ["Till.mix"]},
    ]
    assert "`Till.java:1`: Till.mix" in repo.readlint("diff", "--format", "markdown").stdout
