"""Agreement between predictions and labels, and between two sets of runs."""

from math import comb

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import stats


def spearman(first: ArrayLike, second: ArrayLike) -> float:
    return float(stats.spearmanr(first, second).statistic)


def accuracy(truth: ArrayLike, predicted: ArrayLike) -> float:
    hits, actual, _ = _class_counts(truth, predicted)
    return float(hits.sum() / actual.sum())


def macro_precision(truth: ArrayLike, predicted: ArrayLike) -> float:
    hits, _, claimed = _class_counts(truth, predicted)
    return _mean_share(hits, claimed)


def macro_recall(truth: ArrayLike, predicted: ArrayLike) -> float:
    hits, actual, _ = _class_counts(truth, predicted)
    return _mean_share(hits, actual)


def macro_f1(truth: ArrayLike, predicted: ArrayLike) -> float:
    """The mean of each class's F1, not the F1 of the mean precision and recall."""
    hits, actual, claimed = _class_counts(truth, predicted)
    return _mean_share(2 * hits, actual + claimed)


def cliffs_delta(first: ArrayLike, second: ArrayLike) -> float:
    """From -1 to 1: how much more often a value of `first` is above one of `second` than below."""
    differences = np.subtract.outer(np.asarray(first, dtype=float), np.asarray(second, dtype=float))
    return float(np.sign(differences).mean())


def brunner_munzel(first: ArrayLike, second: ArrayLike) -> float:
    """The two-sided p-value for "neither sample tends to be the larger"."""
    # The statistic has no variance in these two cases, and scipy answers NaN.
    if np.ptp(np.append(first, second)) == 0:
        return 1.0
    if abs(cliffs_delta(first, second)) == 1:
        # The exact permutation value: only two ways to deal the values part them fully.
        return 2 / comb(np.size(first) + np.size(second), np.size(first))
    return float(stats.brunnermunzel(first, second).pvalue)


def _class_counts(truth: ArrayLike, predicted: ArrayLike) -> NDArray[np.intp]:
    """Rows of hits, true members and predicted members; a column for each class on either side."""
    labels = np.stack([np.asarray(truth), np.asarray(predicted)])  # (2, samples)
    actual, claimed = labels[:, :, None] == np.unique(labels)  # each (samples, classes)
    return np.asarray(np.sum([actual & claimed, actual, claimed], axis=1))


def _mean_share(parts: NDArray[np.intp], wholes: NDArray[np.intp]) -> float:
    """A class with nothing to divide by scores zero, so ignoring a class is never rewarded."""
    return float(np.mean(parts / np.maximum(wholes, 1)))
