"""Spreads batches of work over processes, when there is enough of it."""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from readlint.records import ReadlintError

Map = Callable[[Callable[[Any], Any], Sequence[Any]], Iterator[Any]]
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
    count = min(jobs or allowed_cores(), total_bytes // _BYTES_A_WORKER, 61)  # Windows can wait on no more
    if count < 2:
        yield map
        return
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    pool = ProcessPoolExecutor(count, initializer=_start_worker)
    try:
        # Not `pool.map`: it cancels what is left on an error, which races with a broken pool's own clean-up.
        yield lambda work, batches: (
            each.result() for each in [pool.submit(work, batch) for batch in batches]
        )
    except BrokenProcessPool as error:
        raise ReadlintError("a worker process died, perhaps for lack of memory; try `--jobs 1`") from error
    finally:
        pool.shutdown(cancel_futures=True)  # no killing: a result cut off halfway would hang the pool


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
