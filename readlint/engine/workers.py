"""Spreads batches of work over processes, when there is enough of it."""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from readlint.errors import ReadlintError

Map = Callable[[Callable[[Any], Any], Sequence[Any]], Iterator[Any]]
TASK_BYTES = 750_000  # what a worker is handed at a time
_MOST_WORKERS = 61  # Windows can wait on no more
_BYTES_A_WORKER = 1_500_000  # less than this is done before a worker has started


def allowed_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    with suppress(OSError, ValueError):  # a container's quota; "max" when it has none
        quota, period = map(int, Path("/sys/fs/cgroup/cpu.max").read_text().split())
        cores = min(cores, -(-quota // period))
    return cores


@contextmanager
def workers(jobs: int | None, total_bytes: int) -> Iterator[Map]:
    """A `map` that keeps order. No process outlives the block."""
    count = min(jobs or allowed_cores(), total_bytes // _BYTES_A_WORKER, _MOST_WORKERS)
    if count < 2:
        yield map
        return
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    pool = ProcessPoolExecutor(count, initializer=_start_worker)

    # Not `pool.map`: on an error it cancels the rest, racing a broken pool's own clean-up.
    def spread(work: Callable[[Any], Any], batches: Sequence[Any]) -> Iterator[Any]:
        futures = [pool.submit(work, batch) for batch in batches]
        return (future.result() for future in futures)

    try:
        yield spread
    except BrokenProcessPool as error:
        raise ReadlintError(
            "a worker process died, perhaps for lack of memory; try `--jobs 1`"
        ) from error
    finally:
        # No killing: a result that is cut off halfway would hang the pool.
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    import multiprocessing
    import threading

    def exit_with_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent reports Ctrl-C, once
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=exit_with_parent, daemon=True).start()
