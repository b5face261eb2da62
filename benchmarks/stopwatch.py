"""Times commands in turn, so that a machine that slows down does so for all of them."""

import os
import shutil
import statistics
import subprocess
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

Command = Sequence[str | Path]

_ERROR_STATUSES = {"readlint": (2,), "pmd": (1, 2)}
_NOT_FOUND = 127  # a launcher that lacks its Java
_QUICK_REPEATS = 10  # times as many runs for what takes under a second
_LONG_SECONDS = 25  # a command that takes longer is timed once
_SECONDS_BETWEEN_LOOKS = 0.01


class Stopwatch(NamedTuple):
    folder: Path
    runs: int

    def compare(self, commands: Mapping[str, Command], cores: int = 2) -> None:
        """Prints each median, and how it stands to the first command's."""
        found = {title: each for title, each in commands.items() if shutil.which(each[0])}
        # Watching memory takes processor time, so that run is not timed. It warms the caches.
        megabytes = {title: self._peak(command, cores) for title, command in found.items()}
        times = {title: [self._seconds(command, cores)] for title, command in found.items()}
        ours = next(iter(times.values()))
        for _ in range(self.runs * (_QUICK_REPEATS if ours[0] < 1 else 1) - 1):
            for title, command in found.items():
                if times[title][0] < _LONG_SECONDS:
                    times[title].append(self._seconds(command, cores))
        for title in commands:
            if title not in found:
                print(f"{title:52} not installed")
                continue
            seconds = statistics.median(times[title])
            ratio = seconds / statistics.median(ours)
            figures = f"{seconds:7.3f} s {megabytes[title]:6.0f} MB {ratio:6.2f}x"
            print(f"{title:52} {figures}", flush=True)

    def _start(self, command: Command, cores: int) -> "subprocess.Popen[bytes]":
        allowed = ",".join(map(str, sorted(os.sched_getaffinity(0))[:cores]))
        quiet = subprocess.DEVNULL
        return subprocess.Popen(
            ["taskset", "-c", allowed, *command], cwd=self.folder, stdout=quiet, stderr=quiet
        )

    def _seconds(self, command: Command, cores: int) -> float:
        start = time.perf_counter()
        self._start(command, cores).wait()
        return time.perf_counter() - start

    def _peak(self, command: Command, cores: int) -> float:
        peak = last = 0.0
        with self._start(command, cores) as process:
            while process.poll() is None:
                # One look can count a process twice, as it starts git.
                before, last = last, resident_megabytes(process.pid)
                peak = max(peak, min(before, last))
                time.sleep(_SECONDS_BETWEEN_LOOKS)
        if process.returncode in (_NOT_FOUND, *_ERROR_STATUSES.get(str(command[0]), ())):
            print(f"({command[0]} stopped with an error, so its figure is no fair measure)")
        return peak


def resident_megabytes(pid: int, parent_sizes: str = "") -> float:
    """Of a process and all below it."""
    with suppress(OSError):
        sizes = Path(f"/proc/{pid}/statm").read_text()
        if sizes == parent_sizes:
            return 0  # it has its parent's memory on loan, until it starts a program
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        below = sum(resident_megabytes(int(each), sizes) for each in children)
        return int(sizes.split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6 + below
    return 0
