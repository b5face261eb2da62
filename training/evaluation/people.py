"""Agreement with people: the three classic studies, and the votes of Sergeyuk et al."""

import json
from pathlib import Path

import numpy as np
import torch

from readlint.encoding.tokens import Array
from readlint.methods import split
from readlint.model.scorer import Scorer
from training.classic import NEUTRAL, READABLE, STUDIES, CutOffs, Snippet, split_round
from training.corpus import Corpus
from training.evaluation.agreement import BASELINES, Figures
from training.metrics import accuracy, macro_f1, spearman
from training.network import NOTES, Student
from training.recipe import Recipe

_PENALTIES = np.logspace(-1, 3, 9)


def classic_round(recipe: Recipe, snippets: list[Snippet], number: int) -> Figures:
    """Finish the shipped recipe on the round's training fold, and measure on the rest."""
    fold = split_round(snippets, number)
    student = recipe.finish([snippets[index] for index in fold.train])
    scores, features = _read(student, snippets)
    ratings, studies = (
        np.array([each.rating for each in snippets]),
        np.array([each.study for each in snippets]),
    )
    measures = {"": scores} | {
        f", {name}": np.array([count(each.code) for each in snippets]) for name, count in BASELINES.items()
    }
    figures: Figures = {}
    for study in STUDIES:
        test = fold.test[studies[fold.test] == study]
        figures |= {study + name: spearman(values[test], ratings[test]) for name, values in measures.items()}

    pooled = _ridge(features[fold.train], ratings[fold.train], features)
    truth = fold.cut_offs.classify(ratings[fold.test])
    predicted = CutOffs.fit(pooled[fold.train]).classify(pooled[fold.test])
    is_top = pooled[fold.test] > np.median(pooled[fold.train])
    return figures | {
        "three-class accuracy": accuracy(truth, predicted),
        "three-class macro-F1": macro_f1(truth, predicted),
        "top against bottom quarter": float(np.mean((is_top == (truth == READABLE))[truth != NEUTRAL])),
    }


@torch.no_grad()
def _read(student: Student, snippets: list[Snippet]) -> tuple[Array, Array]:
    """Scores, and what the last layer sees: burdens, length, and the shares of comments and blank lines."""
    batch = Corpus([snippet.code for snippet in snippets]).batch(np.arange(len(snippets)))
    verdict = student.forward(student.tokens(batch))
    length, *notes = (
        np.bincount(batch.line_method, batch.line_features[:, column])[1:]
        for column in (0, *range(-NOTES, 0))
    )
    length = np.maximum(length, 1)
    features = np.column_stack(
        [verdict.burden.log1p().numpy(), np.log(length), *(count / length for count in notes)]
    )
    return verdict.score.numpy(), features


def _ridge(features: Array, targets: Array, wanted: Array) -> Array:
    """The penalty is chosen by leaving out each training row in turn."""
    centre, spread = features.mean(axis=0), features.std(axis=0) + 1e-6
    inputs, outputs = (features - centre) / spread, targets - targets.mean()

    def solver(penalty: float) -> Array:
        return np.linalg.solve(inputs.T @ inputs + penalty * np.eye(inputs.shape[1]), inputs.T)

    def left_out_error(penalty: float) -> float:
        hat = inputs @ solver(penalty)
        return float(np.mean(((outputs - hat @ outputs) / (1 - hat.diagonal())) ** 2))

    predictions: Array = (wanted - centre) / spread @ solver(min(_PENALTIES, key=left_out_error)) @ outputs
    return predictions


def sergeyuk(scorer: Scorer, data: Path) -> Figures:
    """Each program gets the mean score of its methods, weighted by their lines."""
    rows = [json.loads(line) for line in (data / "sergeyuk.jsonl").read_bytes().splitlines()]
    scores = []
    for row in rows:
        codes = [method.code for method in split("", row["code"].encode()).methods] or [row["code"].encode()]
        scores.append(np.average(scorer.score(codes)[0], weights=[code.count(b"\n") + 1 for code in codes]))
    votes = [row["readable_votes"] / row["votes"] for row in rows]
    baselines = {
        name: spearman([count(row["code"]) for row in rows], votes) for name, count in BASELINES.items()
    }
    return {"programs": len(rows), "readlint": spearman(scores, votes), **baselines}
