import pytest

pytest.importorskip("scipy")

from training import metrics


def test_macro_scores_weigh_classes_equally() -> None:
    truth, predicted = [0, 0, 1, 1, 1, 1, 2, 2], [0, 1, 1, 1, 1, 2, 2, 2]
    assert metrics.accuracy(truth, predicted) == 6 / 8
    assert metrics.macro_precision(truth, predicted) == pytest.approx((1 + 3 / 4 + 2 / 3) / 3)
    assert metrics.macro_recall(truth, predicted) == pytest.approx((1 / 2 + 3 / 4 + 1) / 3)
    assert metrics.macro_f1(truth, predicted) == pytest.approx((2 / 3 + 3 / 4 + 4 / 5) / 3)


def test_a_class_that_is_never_predicted_scores_zero() -> None:
    assert metrics.macro_precision([0, 1, 1, 2], [1] * 4) == pytest.approx(1 / 6)
    assert metrics.macro_f1([0, 1, 1, 2], [1] * 4) == pytest.approx(2 / 9)


def test_spearman_reads_ranks() -> None:
    assert metrics.spearman([1, 2, 3, 4], [1, 100, 10, 1000]) == pytest.approx(0.8)


def test_cliffs_delta_is_signed_and_ignores_ties() -> None:
    assert metrics.cliffs_delta([2, 3], [1, 2]) == 0.75
    assert metrics.cliffs_delta([1, 2], [2, 3]) == -0.75


def test_brunner_munzel_tells_a_shift_from_a_shuffle() -> None:
    values = list(range(10))
    assert metrics.brunner_munzel(values, values[::-1]) == pytest.approx(1)
    assert metrics.brunner_munzel(values, [value + 6 for value in values]) < 0.001


def test_brunner_munzel_is_defined_without_variance() -> None:
    assert metrics.brunner_munzel([1, 1, 1], [1, 1, 1]) == 1
    assert metrics.brunner_munzel([1, 2, 3], [4, 5, 6]) == 2 / 20
