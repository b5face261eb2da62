"""`readlint history`, on real repositories."""

import json
import random

import pytest

from tests.samples import BAD, GOOD, OTHER_BAD, horror, java, tangled_lines, with_lines


def history(project, *arguments):
    done = project.readlint("history", *arguments, "--format", "json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def changes(report):
    return [(hotspot["name"], hotspot["commits"]) for hotspot in report["hotspots"]]


def blocked(report):
    return [(block["commit"], block["name"]) for block in report["blocked"]]


def edited(method, number):
    return with_lines(method, f"    count = {number};\n")


def commit_on(project, date, files):
    project.environment["GIT_COMMITTER_DATE"] = f"{date}T12:00:00"
    return project.commit(files)


def test_a_method_that_keeps_changing_comes_before_a_worse_one_that_nobody_touches(repo):
    repo.commit({"Cart.java": java(BAD, GOOD), "Old.java": java(horror(30), name="Old")})
    edits = [repo.commit({"Cart.java": java(edited(BAD, n), GOOD)}) for n in range(3)]
    report = history(repo)
    assert changes(report) == [("Cart.calc", 3), ("Old.grind", 0)]
    first = report["hotspots"][0]
    assert [point["commit"] for point in first["scores"][1:]] == edits
    assert first["scores"][-1]["score"] == first["score"]
    assert first["reasons"] and first["split"]["status"] != "not-searched"


def test_a_method_is_followed_through_renames_and_moves(repo):
    repo.commit({"a/Cart.java": java(BAD, GOOD), "a/Hash.java": java(OTHER_BAD, name="Hash")})
    repo.commit({"a/Cart.java": java(edited(BAD, 1), GOOD)})
    repo.git("mv", "a", "b")
    repo.commit({})
    repo.git("mv", "b/Cart.java", "b/Basket.java")
    repo.commit({"b/Basket.java": java(edited(BAD, 1), GOOD, name="Basket")})
    renamed = edited(BAD, 2).replace("calc", "price")
    repo.commit({"b/Basket.java": java(renamed, GOOD, name="Basket")})
    moved = {
        "b/Basket.java": java(GOOD, name="Basket"),
        "c/Till.java": java(renamed, name="Till"),
    }
    repo.commit(moved)
    assert changes(history(repo)) == [("Till.price", 2), ("Hash.mix", 0)]
    assert changes(history(repo, "c")) == [("Till.price", 2)]
    assert changes(history(repo.at("c"))) == [("Till.price", 2)]


def test_reformats_are_not_changes(repo):
    repo.commit({"Cart.java": java(BAD)})
    rewrapped = BAD.replace("    ", "\t").replace(" && ", "\n&& ").replace("\n", "\r\n")
    repo.commit({"Cart.java": java(rewrapped)})
    tidied = BAD.replace("int z", "final int z").replace(") s += i.p", ") { s += i.p")
    tidied = tidied.replace(": 1);", ": 1); }")
    repo.commit({"Cart.java": java(tidied)})
    sweep = repo.commit({"Cart.java": java(tidied.replace("Item", "Article"))})
    assert changes(history(repo)) == [("Cart.calc", 1)]
    repo.commit({".git-blame-ignore-revs": f"# a sweep\n{sweep}\n"})
    assert changes(history(repo)) == [("Cart.calc", 0)]


def test_the_trend_keeps_main_and_test_code_apart(repo):
    first = repo.commit({"src/main/java/Cart.java": java(GOOD, BAD)})
    repo.commit({"src/test/java/Checks.java": java(OTHER_BAD)})
    repo.git("mv", "src/main/java/Cart.java", "src/test/java/Cart.java")
    last = repo.commit({})
    trend = history(repo)["trend"]
    assert (trend[0]["commit"], trend[-1]["commit"]) == (first, last)
    counts = [(*point["main"].values(), *point["test"].values()) for point in trend]
    assert counts == [(2, 1, 0, 0), (2, 1, 1, 1), (0, 0, 3, 2)]


def test_the_methods_that_sank_and_rose(repo):
    tangled = with_lines(GOOD, tangled_lines(6))
    repo.commit({"A.java": java(GOOD, name="A"), "B.java": java(tangled, name="B")})
    repo.commit({"A.java": java(tangled, name="A")})
    repo.commit({"B.java": java(GOOD, name="B")})
    report = history(repo)
    (sank,), (rose,) = report["sank"], report["rose"]
    assert (sank["name"], rose["name"]) == ("A.totalPrice", "B.totalPrice")
    assert sank["previous_score"] == rose["score"] > rose["previous_score"] == sank["score"]


@pytest.mark.parametrize("seed", [1, 2])
def test_every_commit_agrees_with_diff_and_scan(repo, seed):
    chance = random.Random(seed)
    repo.write(
        "readlint.toml",
        'exclude = ["gen/"]\n[[overrides]]\npaths = ["lax/"]\nfail-under = 1\n',
    )
    files = {
        f"{folder}/{name}.java": [GOOD] for folder in ("src", "lax", "gen") for name in "AB"
    }
    paths = [*files, "src/A.java", "src/B.java"]

    def commit():
        return repo.commit({path: java(*methods) for path, methods in files.items()})

    commits = [commit()]
    for number in range(7):
        for _ in range(3):
            here, there = (files[path] for path in chance.sample(paths, 2))
            action = chance.choice(["add", "grow", "move", "delete"]) if here else "add"
            if action == "add":
                here.append(
                    horror(chance.randint(2, 6), f"step{number}", chance.randrange(99))
                )
            elif action == "grow":
                here[0] = with_lines(here[0], tangled_lines(3, chance.randrange(99)))
            elif action == "move":
                there.append(here.pop())
            else:
                here.pop()
        commits.append(commit())

    report = history(repo)
    expected = [
        (commit, method["path"], method["name"], method["score"])
        for commit in commits[1:]
        for method in repo.report("diff", "--base", f"{commit}^", "--head", commit)["methods"]
        if method["fails"]
    ]
    found = [
        (each["commit"], each["path"], each["name"], each["score"])
        for each in report["blocked"]
    ]
    assert found == expected != []
    for point in report["trend"][::-3]:
        repo.git("checkout", "-q", point["commit"])
        labels = [method["label"] for method in repo.report("scan")["methods"]]
        assert (point["methods"], point["unreadable"]) == (
            len(labels),
            labels.count("unreadable"),
        )


def test_a_revert_is_not_blocked_and_keeps_the_past_of_its_method(repo):
    repo.commit({"Cart.java": java(GOOD, BAD)})
    repo.commit({"Cart.java": java(GOOD, edited(BAD, 1))})
    repo.commit({"Cart.java": java(GOOD)})
    repo.git("revert", "--no-edit", "HEAD")
    report = history(repo)
    assert (blocked(report), changes(report)) == ([], [("Cart.calc", 1)])


def test_a_merge_counts_once(repo):
    repo.commit({"Cart.java": java(GOOD, BAD)})
    repo.git("checkout", "-qb", "topic")
    repo.commit(
        {"Cart.java": java(GOOD, edited(BAD, 1)), "Hash.java": java(OTHER_BAD, name="Hash")}
    )
    repo.git("checkout", "-q", "main")
    repo.commit({"notes.txt": "meanwhile"})
    repo.git("merge", "-q", "--no-edit", "topic")
    report = history(repo)
    assert blocked(report) == [(repo.git("rev-parse", "HEAD"), "Hash.mix")]
    assert changes(report) == [("Cart.calc", 1), ("Hash.mix", 0)]
    assert {trial["commits"] for trial in report["limits"]} == {2}


def test_each_limit_blocks_what_a_run_at_that_limit_blocks(repo):
    repo.commit({"Cart.java": java(GOOD)})
    for lines in (1, 2, 3, 5, 20):
        repo.commit(
            {f"C{lines}.java": java(with_lines(GOOD, tangled_lines(lines, lines * 9)))}
        )
    trials = history(repo)["limits"]
    assert trials[0]["commits_blocked"] < trials[-1]["commits_blocked"]
    for trial in (trials[0], trials[-1]):
        report = history(repo, "--fail-under", str(trial["fail_under"]))
        assert len(report["blocked"]) == trial["commits_blocked"]
        assert len(report["hotspots"]) == trial["unreadable"]


def test_since_takes_a_date_an_age_or_a_commit(repo):
    dates = ["2019-01-01", "2019-06-01", "2021-02-01", "2021-09-01"]
    commits = [
        commit_on(repo, date, {"Cart.java": java(edited(BAD, n))})
        for n, date in enumerate(dates)
    ]

    def trend(*since):
        return [point["commit"] for point in history(repo, *since)["trend"]]

    assert trend() == commits[1:]
    assert trend("--since", "2021-09-01") == trend("--since", commits[2]) == commits[2:]
    assert trend("--since", "100 years ago") == commits
    done = repo.readlint("history", "--since", "mian")
    assert done.returncode == 2 and "'mian' is not a commit" in done.stderr


def test_an_empty_range_gets_a_sentence(repo):
    repo.commit({"Cart.java": java(BAD)})
    done = repo.readlint("history", "--since", "HEAD")
    assert done.returncode == 0
    assert "There is no commit in this range" in done.stdout and "Cart.calc" in done.stdout


def test_a_shallow_clone_gets_a_sentence_and_a_partial_one_is_not_fetched(repo):
    for number in range(4):
        repo.commit({"Cart.java": java(edited(BAD, number))})
    repo.git("config", "uploadpack.allowFilter", "true")
    for name, option in {"shallow": "--depth=2", "partial": "--filter=blob:none"}.items():
        repo.git("clone", "-q", option, repo.path.as_uri(), f"../{name}")
    report = history(repo.at("../shallow"))
    assert "shallow" in report["notes"][0]
    assert (blocked(report), changes(report)) == ([], [("Cart.calc", 1)])

    partial = repo.at("../partial")
    done = partial.readlint("history")
    assert done.returncode == 2 and "this clone is partial" in done.stderr
    partial.git(*done.stderr.split("`")[1].split()[1:])
    assert changes(history(partial)) == [("Cart.calc", 3)]


def test_a_large_file_that_the_clone_lacks_does_not_matter(repo):
    repo.commit({"Cart.java": java(BAD), "dump.sql": "insert\n" * 900})
    blob = repo.git("rev-parse", "HEAD:dump.sql").strip()
    repo.git("mv", "dump.sql", "rows.sql")
    repo.commit({"Cart.java": java(edited(BAD, 1)), "rows.sql": "insert\n" * 901})
    (repo.path / ".git/objects" / blob[:2] / blob[2:]).unlink()
    assert changes(history(repo)) == [("Cart.calc", 1)]


def test_every_hotspot_has_its_reasons_in_json(repo):
    repo.commit({"Cart.java": java(*(horror(9, name=f"grind{n}") for n in range(12)))})
    assert [bool(each["reasons"]) for each in history(repo)["hotspots"]] == [True] * 12


def test_a_broken_file_gets_a_sentence(repo):
    repo.commit({"Cart.java": java(BAD)})
    repo.commit({"Cart.java": java(edited(BAD, 1))})
    broken = repo.commit({"Cart.java": b"\0\1\2"})
    repo.commit({"Cart.java": java(edited(BAD, 1)), "Now.java": "class Now { void f() {"})
    report = history(repo)
    assert f"Cart.java in {broken[:10]}" in report["notes"][0]
    assert [problem["path"] for problem in report["problems"]] == ["Now.java"]
    assert changes(report) == [("Cart.calc", 1)]


def test_it_reads_commits_alone_and_changes_nothing(repo):
    repo.commit({"Cart.java": java(BAD)})
    repo.stage({"Cart.java": java(GOOD)})
    repo.write("New.java", java(OTHER_BAD))
    index = (repo.path / ".git/index").read_bytes()
    assert changes(history(repo)) == [("Cart.calc", 0)]
    assert (repo.path / ".git/index").read_bytes() == index


@pytest.mark.parametrize("format", ["terminal", "markdown", "json", "html"])
def test_no_format_names_an_author(repo, format):
    repo.environment |= {"GIT_AUTHOR_NAME": "Quixote", "GIT_COMMITTER_NAME": "Quixote"}
    repo.commit({"Cart.java": java(GOOD)})
    repo.stage({"Cart.java": java(GOOD, BAD)})
    repo.git("commit", "-qm", "Merge pull request from Quixote/topic")
    output = repo.readlint("history", "--format", format, FORCE_COLOR="1").stdout
    assert "Cart.calc" in output and "Quixote" not in output


def test_what_cannot_be_answered_is_an_error(project):
    def error(*arguments):
        done = project.readlint("history", *arguments)
        assert done.returncode == 2
        return done.stderr

    assert "not a git repository" in error()
    project.init()
    assert "no commit yet" in error()
    project.commit({"src/Cart.java": java(GOOD)})
    assert "no Java file in scr" in error("scr")
    assert "sarif" in error("--format", "sarif")
