"""Proves the four headline families from nothing, and checks the whole library."""

import shutil
import tempfile
from pathlib import Path

from harness import CHECK, GAMECERT, ROOT, settle, table

FAMILIES = {
    "No draw": ["hex/no-draw", "hex/one-winner", "games/tic-tac-toe-*"],
    "Hex pairings": ["hex/principle-*", "hex/pairing-*"],
    "Snaky loses on 8×8": ["snaky/loses-8x8"],
    "Snaky, the rest": ["snaky/paving-*", "snaky/loses-6x6", "snaky/reply-*"],
    "Designs": ["designs/2-6-3-2", "designs/fano*", "designs/sts-9", "designs/w1?", "designs/characterisation-*"],
}


def prove_family(patterns: list[str]) -> tuple[int, float, float, float]:
    """The number of claims, the CPU seconds to prove and to check them, and the megabytes of their certificates."""
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copytree(ROOT / "proofs", Path(folder) / "proofs", ignore=shutil.ignore_patterns("*.cert"))
        paths = [path for pattern in patterns for path in sorted(copy.glob(pattern + ".toml"))]
        proving, claims = settle([GAMECERT, "verify", "-j", "1", *paths])
        checking, _ = settle([CHECK, "-j", "1", *paths])
    return len(claims), proving.cpu, checking.cpu, sum(claim["certificate_bytes"] for claim in claims) / 1e6


def main() -> None:
    figures = {name: prove_family(patterns) for name, patterns in FAMILIES.items()}
    rows = [[name, *row] for name, row in figures.items()] + [["All", *map(sum, zip(*figures.values()))]]
    table("The headline families, from nothing", ["family", "claims", "prove, CPU s", "check, CPU s", "MB"], rows)
    checking, claims = settle([CHECK, "-j", "1", ROOT / "proofs"])
    megabytes = sum(claim["certificate_bytes"] for claim in claims) / 1e6
    table("All of proofs/", ["claims", "check, CPU s", "MB"], [[len(claims), checking.cpu, megabytes]])


if __name__ == "__main__":
    main()
