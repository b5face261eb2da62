"""What is read, and what is kept from training. None of this needs torch."""

import pytest

from readlint.errors import ReadlintError
from tests.samples import BAD, GOOD, java
from training.data import rated, reviewed
from training.data.classic import Snippet
from training.data.pointers import code_hash, read_rows
from training.data.splits import FOLDS, TEST_GROUPS, Material
from training.data.unlabelled import Unlabelled, methods_of_repo
from training.data.written import load_written

SHA = code_hash(GOOD.encode())


@pytest.fixture(scope="module")
def material():
    """Every row of the project's own files, without its code."""

    def reviews(path, is_lenient):
        rows = read_rows(path)
        return [
            reviewed.Review(row["repo"], "", 3, 0, (), None, 1, is_lenient) for row in rows
        ]

    ratings = [
        rated.Rated(row["package"], row["sample"], 3, "") for row in read_rows(rated.POINTERS)
    ]
    return Material(
        reviews=reviews(reviewed.POINTERS, False) + reviews(reviewed.MORE_POINTERS, True),
        written=load_written(),
        rated=ratings,
        unlabelled=[Unlabelled(group, "") for group in (*TEST_GROUPS, *FOLDS[0].split())],
        snippets=[Snippet(study, 14, "", 3) for study in ("buse", "dorn")],
    )


def groups(material):
    return {row.group for rows in material[:4] for row in rows}


@pytest.mark.parametrize("fold", [None, *range(len(FOLDS))])
def test_nothing_that_is_measured_on_is_trained_on(material, fold):
    seen, unseen = material.for_training(fold), material.for_measuring(fold)
    assert all(unseen[:3])
    assert not groups(seen) & (groups(unseen) | TEST_GROUPS)
    assert [snippet.study for snippet in seen.snippets] == ["dorn"]


def test_each_training_repository_is_held_out_once(material):
    repos = {row.group for row in material.for_training().reviews if not row.is_lenient}
    held_out = [group for fold in FOLDS for group in fold.split() if "/" in group]
    assert sorted(held_out) == sorted(repos)


def test_a_rating_is_read_back_from_sources_unless_the_code_has_changed(project):
    pointers = project.write(
        "ratings.csv",
        f"package,path,line,end_line,sha,sample,rating\nalpha,Cart.java,2,8,{SHA},broad,4.4",
    )
    project.write("alpha/Cart.java", java(GOOD, BAD).replace("\n", "\r\n"))
    (row,) = rated.load_rated(None, project.path, pointers)
    assert (row.code.split(), row.rating) == (GOOD.split(), 4.4)
    project.write("alpha/Cart.java", java(BAD, GOOD))
    with pytest.raises(ReadlintError, match="not the code that was rated"):
        rated.load_rated(None, project.path, pointers)


def test_a_review_is_read_from_its_commit_in_a_clone(project):
    clone = project.at("shop/cart").init()
    commit = clone.commit({"Cart.java": java(GOOD, BAD)})
    clone.commit({"Cart.java": java(BAD)})
    header = "repo,commit,path,line,end_line,sha,weight,rating,verdict,causes,at\n"
    row = f"shop/cart,{commit},Cart.java,2,8,{SHA},7.5,3.1,1,names magic,2"
    (review,) = reviewed.load_reviews(project.path, project.write("reviews.csv", header + row))
    assert review.code.split() == GOOD.split()
    assert review[2:7] == (3.1, 1, ("names", "magic"), 2, 7.5)
    assert len(methods_of_repo(project.path, "shop/cart", commit)) == 2
    with pytest.raises(ReadlintError, match="git clone"):
        reviewed.load_reviews(project.path / "shop", project.path / "reviews.csv")
