"""One round: a split, the training sets made from it, and a scored run for each setup."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from training import metrics
from training.classic import CLASSES, NEUTRAL, Snippet, split_round
from training.paper.augmentation import TrainingClass
from training.paper.classifiers import predict_by_epoch
from training.paper.device import device_name
from training.paper.grid import Setup, seed_for
from training.paper.matrices import Examples, encode, join
from training.paper.presets import Preset
from training.paper.results import Result


class Round:
    def __init__(self, snippets: Sequence[Snippet], preset: Preset, number: int, seed: int, store: Path):
        self.preset, self.number, self.seed = preset, number, seed
        split = split_round(snippets, number, seed)
        labels = split.cut_offs.classify([snippet.rating for snippet in snippets])
        test_codes = [snippets[index].code for index in split.test]
        self.test = Examples(encode(test_codes, preset.columns), labels[split.test])
        self.classes = []
        for label in CLASSES:
            codes = [snippets[index].code for index in split.train if labels[index] == label]
            self.classes.append(TrainingClass(label, codes, preset, seed_for(seed, number, label), store))

    def training_set(self, augmentation: str, level: int) -> Examples:
        return join(members.examples(augmentation, level) for members in self.classes)

    def run(self, setup: Setup) -> Result:
        train = self.training_set(setup.augmentation, setup.level)
        seed = seed_for(self.seed, self.number, *setup)
        epochs = predict_by_epoch(setup.classifier, train, self.test.matrices, self.preset, seed)
        truth = self.test.labels
        accuracies = [metrics.accuracy(truth, predicted) for predicted in epochs]
        best = int(np.argmax(accuracies))
        always_neutral = np.full_like(truth, NEUTRAL)
        return Result(
            self.preset.name,
            self.seed,
            self.number,
            *setup,
            train_size=len(train.labels),
            accuracy=accuracies[-1],
            macro_precision=metrics.macro_precision(truth, epochs[-1]),
            macro_recall=metrics.macro_recall(truth, epochs[-1]),
            macro_f1=metrics.macro_f1(truth, epochs[-1]),
            best_epoch=best + 1,
            best_epoch_accuracy=accuracies[best],
            best_epoch_macro_f1=metrics.macro_f1(truth, epochs[best]),
            neutral_accuracy=metrics.accuracy(truth, always_neutral),
            neutral_macro_f1=metrics.macro_f1(truth, always_neutral),
            device=device_name(),
        )
