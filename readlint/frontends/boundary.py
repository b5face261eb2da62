"""The one place where an error becomes a message and an exit status."""

import atexit
import gc
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from readlint.errors import ReadlintError

if TYPE_CHECKING:
    from readlint.records import Report

PASSED = 0
FAILED = 1
NOT_CHECKED = 2
INTERRUPTED = 130

# Little here is cyclic, and at the usual 700 the collector walks every finding many times.
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


def exit_status(report: "Report", exit_zero: bool) -> int:
    if not report.complete:
        return NOT_CHECKED
    return FAILED if report.failures and not exit_zero else PASSED


def tell(line: str) -> None:
    """On standard error. If nobody is listening there, the verdict still stands."""
    from readlint.reports.escaping import log_safe  # the model's loading would wait for it

    with suppress(OSError):
        print(log_safe(line), file=sys.stderr)


def _complain(message: str) -> None:
    tell(f"readlint: {message}")


def guarded(run: Callable[[], int], announce: Callable[[str], None] = _complain) -> NoReturn:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start a thread a core
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # the caller closed it
            setattr(sys, name, Path(os.devnull).open("w", errors="replace"))  # noqa: SIM115
    try:
        _leave(run())
    except (ReadlintError, OSError) as error:
        status, message = NOT_CHECKED, f"error: {error}"
    except SystemExit as leaving:
        if leaving.code != INTERRUPTED:  # typer's answer to Ctrl-C
            _leave(int(leaving.code or PASSED))
        status, message = INTERRUPTED, "interrupted"
    except KeyboardInterrupt:
        status, message = INTERRUPTED, "interrupted"
    except Exception as error:  # exit 1 means a finding, so a crash must not end with it
        from readlint.frontends.crash_log import describe_crash

        status, message = NOT_CHECKED, describe_crash(error)
    announce(message)
    _leave(status)


def _leave(status: int) -> NoReturn:
    """At once: Python would first free every finding and module, one by one."""
    atexit._run_exitfuncs()  # multiprocessing's, which remove its semaphores
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):  # a report has been flushed, and its faults told, by now
            stream.flush()
    os._exit(status)
