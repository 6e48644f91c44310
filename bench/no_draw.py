"""How the proof that Hex has exactly one winner grows with the board, beside CaDiCaL on the same two formulas."""

import tempfile
from pathlib import Path

from harness import CHECK, GAMECERT, peer, run, settle, table

SIZES = [4, 5, 6, 7, 9, 11, 13, 19, 30, 50, 100]
PATIENCE = 20.0
UNSATISFIABLE = 20


class Rival:
    """CaDiCaL on one of the two formulas, with no proof. It sits out once it has run out of time."""

    def __init__(self, program: str | None) -> None:
        self.program = program

    def solve(self, formula: Path) -> float | str:
        if self.program is None:
            return "-"
        timing = run([self.program, "-q", formula], timeout=PATIENCE)
        if timing.code == UNSATISFIABLE:
            return timing.cpu
        if not timing.timed_out:
            raise SystemExit(f"CaDiCaL did not refute {formula.name}")
        self.program = None
        return f"over {timing.cpu:.0f}"


def measure(size: int, rivals: list[Rival], folder: Path) -> list[object]:
    claim = folder / "claim.toml"
    claim.write_text(f'[game]\ntype = "hex"\nsize = {size}\n\n[claim]\ntype = "no-draw"\nexclusive = true\n')
    proving, claims = settle([GAMECERT, "prove", "-j", "1", claim])
    checking, _ = settle([CHECK, "-j", "1", claim])
    theirs: list[float | str] = ["-"] * len(rivals)
    if any(rival.program for rival in rivals):
        run([GAMECERT, "encode", claim, "--format", "dimacs", "-o", folder / "formulas"])
        neither, both = sorted((folder / "formulas").glob("*.cnf"))
        theirs = [rivals[0].solve(neither), rivals[1].solve(both)]
    return [f"{size}×{size}", proving.cpu, checking.cpu, claims[0]["certificate_bytes"] / 1e6, *theirs]


def main() -> None:
    cadical = peer("CADICAL", "cadical")
    rivals = [Rival(cadical), Rival(cadical)]
    rows = []
    for size in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            rows.append(measure(size, rivals, Path(folder)))
    header = ["board", "prove and check, CPU s", "check, CPU s", "MB", "CaDiCaL on neither-1", "CaDiCaL on both-1"]
    table("Exactly one winner in Hex", header, rows)


if __name__ == "__main__":
    main()
