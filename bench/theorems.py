"""Proves Yamasaki's theorems from nothing, on six points and on seven."""

import shutil
import tempfile
from pathlib import Path

from harness import GAMECERT, ROOT, settle, table


def measure(claim: Path) -> list[float]:
    """The CPU seconds to prove and check a copy of the claim, and the megabytes of its certificate."""
    with tempfile.TemporaryDirectory() as folder:
        timing, claims = settle([GAMECERT, "prove", "-j", "1", shutil.copy(claim, folder)])
    return [timing.cpu, claims[0]["certificate_bytes"] / 1e6]


def main() -> None:
    rows = [[f"Theorem {k}", *measure(ROOT / f"proofs/division/theorem-{k}.toml"),
             *measure(ROOT / f"bench/claims/division/theorem-{k}-on-7-points.toml")] for k in range(1, 9)]
    table("Theorems about all division games", ["claim", "6 points, CPU s", "MB", "7 points, CPU s", "MB"], rows)


if __name__ == "__main__":
    main()
