"""The public positional games, beside DepQBF on our own output in the corrective encoding.

We solve every game. DepQBF gets a sample, since some games take it all of its minute: every QBF_STEP-th row of
answers.tsv (default 16), starting with the first.
"""

import csv
import os
import sys
import tempfile
from pathlib import Path

from harness import GAMECERT, data, peer, run, table

LIMIT = 60
STEP = int(os.environ.get("QBF_STEP", "16"))
DEPQBF_ANSWERS = {10: "yes", 20: "no"}


def write_claim(game: Path, folder: Path) -> Path:
    claim = folder / f"{game.stem}.toml"
    claim.write_text(f"[game]\nfile = '{game}'\n\n[claim]\ntype = 'wins'\nplayer = 'black'\n")
    return claim


def prove(claim: Path) -> tuple[str, float]:
    """Whether Black wins, and the CPU seconds of a run that reads the game and finds, checks and stores a proof."""
    timing = run([GAMECERT, "prove", "-j", "1", "--timeout", str(LIMIT), claim])
    status = timing.output.split()[0]
    return {"proved": "yes", "refuted": "no"}.get(status, ""), timing.cpu


def ask_depqbf(depqbf: str, claim: Path) -> tuple[str, float]:
    """The same from DepQBF, without the time to write its formula. The answer is empty if it runs out of time."""
    run([GAMECERT, "encode", claim, "--format", "qdimacs", "-o", claim.parent])
    timing = run([depqbf, claim.with_suffix(".qdimacs")], timeout=LIMIT)
    if not timing.timed_out and timing.code not in DEPQBF_ANSWERS:
        sys.exit(f"DepQBF failed on {claim.stem}")
    return DEPQBF_ANSWERS.get(timing.code, ""), timing.cpu


def totals(name: str, results: list[tuple[str, float]]) -> list[object]:
    return [name, len(results), sum(answer != "" for answer, _ in results), sum(cpu for _, cpu in results)]


def main() -> None:
    games = data("positional-games")
    if games is None:
        return
    with (games / "answers.tsv").open() as file:
        known = {games / row["file"]: row["black_wins"] for row in csv.DictReader(file, delimiter="\t")}
    depqbf = peer("DEPQBF", "depqbf")
    sample = list(known)[::STEP]
    with tempfile.TemporaryDirectory() as folder:
        claims = {game: write_claim(game.resolve(), Path(folder)) for game in known}
        ours = {game: prove(claim) for game, claim in claims.items()}
        theirs = {game: ask_depqbf(depqbf, claims[game]) for game in sample} if depqbf else {}
    for game, answer in known.items():
        if {"yes", "no"} <= {answer, ours[game][0], theirs.get(game, ("", 0))[0]}:
            sys.exit(f"the answers for {game.name} disagree")

    rows = [totals("gamecert, all games", list(ours.values()))]
    if theirs:
        table(f"One game in {STEP}", ["game", "Black wins", "gamecert, CPU ms", "DepQBF, CPU s"],
              [[game.stem, ours[game][0], 1000 * ours[game][1], cpu if answer else f"over {LIMIT}"]
               for game, (answer, cpu) in theirs.items()])
        rows += [totals("gamecert, the sample", [ours[game] for game in sample]),
                 totals("DepQBF, the sample", list(theirs.values()))]
    table(f"Positional games, with {LIMIT} s for each", ["solver", "games", "solved", "CPU s"], rows)
    if theirs:
        ratio = sum(cpu for _, cpu in theirs.values()) / sum(ours[game][1] for game in sample)
        print(f"\nOn the sample, gamecert is {ratio:.0f} times as fast, with the time spent on unsolved games.")


if __name__ == "__main__":
    main()
