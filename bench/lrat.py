"""Checks LRAT beside lrat-trim (LRAT_TRIM), and converts DRAT beside drat-trim (DRAT_TRIM). Needs 1.3 GB of disk."""

import random
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from harness import CHECK, GAMECERT, peer, run, table

Clauses = list[list[int]]
BLOCK = 10**6


def pigeonhole(holes: int) -> Clauses:
    sits = [[pigeon * holes + hole + 1 for hole in range(holes)] for pigeon in range(holes + 1)]
    return sits + [[-p[hole], -q[hole]] for hole in range(holes) for i, p in enumerate(sits) for q in sits[:i]]


def random_3sat(variables: int) -> Clauses:
    """With enough clauses to be unsatisfiable."""
    dice = random.Random(1)
    return [[dice.choice([-1, 1]) * variable for variable in dice.sample(range(1, variables + 1), 3)]
            for _ in range(variables * 9 // 2)]


def write_formula(path: Path, clauses: Clauses) -> Path:
    variables = max(abs(literal) for clause in clauses for literal in clause)
    path.write_text(f"p cnf {variables} {len(clauses)}\n" + "".join(" ".join(map(str, c)) + " 0\n" for c in clauses))
    return path


def hex_formula(folder: Path, size: int) -> Path:
    claim = folder / "hex.toml"
    claim.write_text(f'[game]\ntype = "hex"\nsize = {size}\n[claim]\ntype = "no-draw"\n')
    subprocess.run([GAMECERT, "encode", claim, "-o", folder], check=True, stdout=subprocess.DEVNULL)
    return folder / "hex.cnf"


def measure(command: Sequence[str | Path | None], success: int = 0) -> list[object]:
    """CPU seconds and peak megabytes; dashes if the program is a peer that is absent."""
    words = [word for word in command if word is not None]
    if len(words) < len(command):
        return ["-", "-"]
    timing = run(words)
    if timing.code != success:
        sys.exit(f"{words[0]} failed:\n{timing.output}")
    return [timing.cpu, round(timing.peak_mb)]


def megabytes(path: Path) -> float:
    return path.stat().st_size / 1e6


def write_template(proof: Path, originals: int, template: Path) -> int:
    """Rewrites a refutation to derive the literal ?, with @ before each lemma's number. Gives the last number."""
    names = {str(number): str(number) for number in range(originals + 1)}
    with proof.open() as lines, template.open("w") as out:
        for line in lines:
            number, *words = line.split()
            if words[0] == "d":
                print(names[number], "d", *(names[word] for word in words[1:] if int(word) > originals), 0, file=out)
                continue
            names[number] = f"@{int(number):06}"
            end = words.index("0")
            hints = " ".join(names[word] for word in words[end + 1:])
            print(names[number], " ".join(words[:end]) or "?", 0, hints, file=out)
    return int(number)


def repeat(clauses: Clauses, template: Path, last: int, copies: int) -> tuple[Path, Path]:
    """A formula and a proof that needs every one of the copies: each derives a unit, and a new clause denies them."""
    first_unit = max(abs(literal) for clause in clauses for literal in clause) + 1
    denial = [-first_unit - copy for copy in range(copies)]
    proof = template.with_name("repeated.lrat")
    with proof.open("wb") as out:
        for copy in range(copies):
            with template.open("rb") as source:
                while piece := source.read(1 << 20):
                    out.write(piece.replace(b"@", b"%d" % (copy + 1)).replace(b"?", b"%d" % (first_unit + copy)))
        units = " ".join(str((copy + 1) * BLOCK + last) for copy in range(copies))
        out.write(f"{copies * BLOCK + last + 1} 0 {units} {len(clauses) + 1} 0\n".encode())
    return write_formula(template.with_name("repeated.cnf"), [*clauses, denial]), proof


def main() -> None:
    lrat_trim, drat_trim = peer("LRAT_TRIM"), peer("DRAT_TRIM")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        formulas = {"pigeonhole, 8 holes": write_formula(folder / "small.cnf", pigeonhole(8)),
                    "pigeonhole, 9 holes": write_formula(folder / "large.cnf", pigeonhole(9)),
                    "random 3-SAT, 250 variables": write_formula(folder / "random.cnf", random_3sat(250)),
                    "no draw in 10×10 Hex": hex_formula(folder, 10)}
        conversions = []
        proofs = []
        for title, cnf in formulas.items():
            drat, lrat = cnf.with_suffix(".drat"), cnf.with_suffix(".lrat")
            measure(["cadical", "-q", cnf, drat], success=20)
            conversions.append([title, megabytes(drat), *measure([GAMECERT, "drat", cnf, drat, "-o", lrat]),
                                *measure([drat_trim, cnf, drat, "-L", folder / "peer.lrat"])])
            proofs.append((title, cnf, lrat))
        table("DRAT to LRAT", ["formula", "binary DRAT, MB", "CPU s", "peak MB", "drat-trim, CPU s", "peak MB"],
              conversions)

        def compare(title: str, cnf: Path, lrat: Path) -> list[object]:
            return [title, megabytes(lrat), *measure([CHECK, "--cnf", cnf, "--lrat", lrat]),
                    *measure([lrat_trim, cnf, lrat], success=20)]

        checks = [compare(*proof) for proof in proofs]
        last = write_template(folder / "large.lrat", len(pigeonhole(9)), folder / "template")
        for copies in (3, 30):
            cnf, lrat = repeat(pigeonhole(9), folder / "template", last, copies)
            checks.append(compare(f"{copies} copies of the 9-hole proof", cnf, lrat))
        table("Checking LRAT", ["formula", "text LRAT, MB", "CPU s", "peak MB", "lrat-trim, CPU s", "peak MB"], checks)


if __name__ == "__main__":
    main()
