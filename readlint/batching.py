"""Groups items into batches of about equal size."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")

TASK_BYTES = 750_000  # what a worker is handed at a time
MODEL_BATCH_BYTES = 150_000  # enough to spread numpy's cost per call, and small enough to stay in the cache


def batches_by_size(items: Iterable[Item], size: Callable[[Item], int], limit: int) -> Iterator[list[Item]]:
    """In order. An item over the limit has a batch to itself."""
    batch: list[Item] = []
    total = 0
    for item in items:
        item_size = size(item)
        if batch and total + item_size > limit:
            yield batch
            batch, total = [], 0
        batch.append(item)
        total += item_size
    if batch:
        yield batch
