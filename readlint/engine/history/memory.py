"""A scorer that scores each distinct code once."""

from collections.abc import Sequence

from readlint.model.scorer import Scorer


class RememberingScorer:
    """It keeps hashes, not code, so a long history fits in memory."""

    def __init__(self, scorer: Scorer) -> None:
        self._scorer = scorer
        self._scores: dict[int, float] = {}

    @property
    def name(self) -> str:
        return self._scorer.name

    def remember(self, code: bytes, score: float) -> None:
        self._scores[hash(code)] = score

    def score(self, codes: Sequence[bytes]) -> list[float]:
        unseen = [code for code in dict.fromkeys(codes) if hash(code) not in self._scores]
        for code, score in zip(unseen, self._scorer.score(unseen), strict=True):
            self.remember(code, score)
        return [self._scores[hash(code)] for code in codes]

    def score_of(self, code: bytes) -> float:
        return self.score([code])[0]

    def line_shares(self, codes: Sequence[bytes]) -> list[dict[int, float]]:
        return self._scorer.line_shares(codes)
