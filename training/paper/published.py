"""The figures that the paper's text gives, to set beside ours."""

from training.paper.grid import augmented, plain

# At 0N they follow from the stated gains of 6.3 and 3.9 points.
SCORES = {
    "accuracy": {plain("cnn"): 0.617, augmented("cnn"): 0.680},
    "macro_f1": {plain("cnn"): 0.634, augmented("cnn"): 0.673},
}
# Brunner-Munzel's p and Cliff's delta for accuracy, GAN 2N against 0N.
TABLE_II = {
    "cnn": (0.00, 0.68),
    "knn": (0.02, 0.56),
    "forest": (0.00, 0.84),
    "densenet121": (0.01, 0.62),
    "mobilenetv2": (0.15, 0.38),
    "resnet50": (0.00, 0.83),
}
