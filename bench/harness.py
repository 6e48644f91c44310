"""What the benchmarks share: where things are, how a program is timed, and how figures are printed."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / os.environ.get("BUILD", "build")
GAMECERT = BUILD / "gamecert"
CHECK = BUILD / "gamecert-check"
DATA = Path(os.environ.get("GAMECERT_DATA", ROOT.parent / "shared" / "data"))


@dataclass(frozen=True)
class Timing:
    """One run of a program. `cpu` is user plus system seconds, over all its threads."""

    cpu: float
    wall: float
    peak_mb: float
    code: int
    output: str
    timed_out: bool


def run(command: Sequence[str | Path], stdin: str = "", timeout: float | None = None,
        cwd: Path | None = None) -> Timing:
    """Runs a program to its end, or kills it after `timeout` seconds. Its stderr is dropped."""
    with tempfile.TemporaryFile("w+") as source, tempfile.TemporaryFile("w+", errors="replace") as sink:
        source.write(stdin)
        source.seek(0)
        start = time.perf_counter()
        process = subprocess.Popen(command, stdin=source, stdout=sink, stderr=subprocess.DEVNULL, cwd=cwd)
        killer = threading.Timer(timeout or 0, process.kill)
        if timeout is not None:
            killer.start()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        killer.cancel()
        wall = time.perf_counter() - start
        sink.seek(0)
        return Timing(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / 1024, process.returncode, sink.read(),
                      timeout is not None and wall >= timeout)


def settle(command: Sequence[str | Path]) -> tuple[Timing, list[dict[str, Any]]]:
    """Runs `verify`, `prove` or `gamecert-check`, and stops the benchmark unless every claim is as expected."""
    timing = run([*command, "--json"])
    claims: list[dict[str, Any]] = json.loads(timing.output)["claims"]
    if timing.code != 0:
        wrong = [f"{claim['path']}: {claim['status']}, {claim['message']}" for claim in claims
                 if claim["status"] != claim["expect"]]
        sys.exit("\n".join(wrong) or "no claim was found")
    return timing, claims


def peer(variable: str, program: str | None = None) -> str | None:
    """The peer that an environment variable names, or else `program` on the PATH. Says so if there is none."""
    found = os.environ.get(variable) or (program and shutil.which(program))
    if not found:
        print(f"{variable} is not set, so that peer is left out.")
    return found or None


def data(name: str) -> Path | None:
    """A file or folder of the public data sets, which are not part of the project. Says so if it is absent."""
    if (DATA / name).exists():
        return DATA / name
    print(f"Left out: {name} is not in {DATA} (set GAMECERT_DATA).")
    return None


def table(title: str, header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """Prints a Markdown table, with the first column to the left and the others to the right."""
    cells = [list(header)] + [[f"{x:.2f}" if isinstance(x, float) else str(x) for x in row] for row in rows]
    widths = [max(len(row[i]) for row in cells) for i in range(len(header))]
    cells.insert(1, ["-" * width for width in widths])
    print(f"\n## {title}\n")
    for row in cells:
        padded = [row[0].ljust(widths[0])] + [cell.rjust(width) for cell, width in zip(row[1:], widths[1:])]
        print("| " + " | ".join(padded) + " |", flush=True)
