"""Switches off each side condition of the checker in turn, and fails unless some test fails every time.

It needs the build of `make mutants`, in which tests/mutants/switches.hpp labels the conditions. One run of every test
shows which tests make which conditions false. Only those tests can notice a mutant, and the quickest go first.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LABEL = re.compile(rb"mutant@[^\0\n]+")
MEMORY_KIB = 4 << 20  # A mutant may have lost a limit.


@dataclass
class Test:
    name: str
    seconds: float
    passed: bool
    falsified: set[bytes]


def passes(program: Path, test: str, variable: bytes, value: bytes, seconds: float) -> bool:
    """Whether the test passes in that time, with the variable set."""
    script = f'ulimit -v {MEMORY_KIB} -c 0; exec timeout -s KILL {seconds:.0f} "$@"'
    command = ["bash", "-c", script, "bash", str(program), f"--gtest_filter={test}"]
    environment = {**os.environb, variable: value}
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True).returncode == 0


def list_tests(program: Path, pattern: str) -> list[str]:
    command = [str(program), "--gtest_list_tests", f"--gtest_filter={pattern}"]
    names = []
    suite = ""
    for line in subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout.splitlines():
        if line.startswith(" "):
            names.append(suite + line.split()[0])
        elif line:
            suite = line.split()[0]
    return names


def observe(program: Path, name: str) -> Test:
    with tempfile.NamedTemporaryFile() as log:
        start = time.monotonic()
        passed = passes(program, name, b"GAMECERT_MUTANT_LOG", os.fsencode(log.name), 900)
        return Test(name, time.monotonic() - start, passed, set(log.read().splitlines()))


def survives(program: Path, label: bytes, tests: list[Test]) -> bool:
    return all(
        passes(program, test.name, b"GAMECERT_MUTANT", label, 30 + 10 * test.seconds)
        for test in tests
        if label in test.falsified
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder of a build with GAMECERT_MUTANTS=ON")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--only", default="", metavar="REGEX", help="just the conditions whose file or text matches")
    parser.add_argument("--tests", default="*", metavar="FILTER", help="just these tests, as for --gtest_filter")
    options = parser.parse_args()
    program = options.build.resolve() / "gamecert-tests"
    library = (options.build / "checker" / "libgamecert_checker.a").read_bytes()
    labels = sorted(label for label in set(LABEL.findall(library)) if re.search(options.only, label.decode()))
    if not labels:
        sys.exit("no condition is labelled; use `make mutants`")

    with ThreadPoolExecutor(options.jobs) as pool:
        tests = list(pool.map(lambda name: observe(program, name), list_tests(program, options.tests)))
        if broken := [test.name for test in tests if not test.passed]:
            sys.exit("these tests fail with no mutant: " + " ".join(broken))
        tests.sort(key=lambda test: test.seconds)
        verdicts = list(pool.map(lambda label: survives(program, label, tests), labels))

    survivors = [label for label, survived in zip(labels, verdicts) if survived]
    for label in survivors:
        why = "no test needs" if any(label in test.falsified for test in tests) else "no test breaks"
        print(why, re.sub(r"^mutant@[^:]*?(?=checker/)", "", label.decode()))
    print(f"{len(labels) - len(survivors)} of {len(labels)} mutants fail a test")
    return 1 if survivors else 0


if __name__ == "__main__":
    sys.exit(main())
