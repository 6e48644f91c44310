"""Times `gamecert advantage` on an archive and on ten times its games.

Without the Little Golem archive it uses simulated games. `--sample` prints docs/samples/simulated.hsgf.
"""

import json
import random
import re
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from harness import GAMECERT, data, run, table

SIZE = 7
PLANTED = {"a2": -120, "a4": 0, "c2": 60, "d4": 250}
PLAYERS = {f"sim{i}": 1300 + 50 * i for i in range(1, 9)}


def simulated_game(number: int, chance: random.Random) -> str:
    """A HexGui record whose result follows the model. After the first, its moves are random and mean nothing."""
    black, white = chance.sample(sorted(PLAYERS), 2)
    opening = chance.choice(sorted(PLANTED))
    black_wins = chance.random() < 1 / (1 + 10 ** (-(PLAYERS[black] + PLANTED[opening] - PLAYERS[white]) / 400))
    others = [f"{column}{row}" for column in "abcdefg" for row in range(1, SIZE + 1) if f"{column}{row}" != opening]
    moves = [opening, *chance.sample(others, 10 if black_wins else 9), "resign"]
    nodes = "".join(f";{'BW'[i % 2]}[{move}]" for i, move in enumerate(moves))
    return f"(;GM[11]SZ[{SIZE}]EV[simulated]GC[game #{number}]PB[{black}]PW[{white}]{nodes})\n"


def simulated_archive(games: int) -> bytes:
    chance = random.Random(1)
    return "".join(simulated_game(number, chance) for number in range(1, games + 1)).encode()


def measure(name: str, path: Path) -> list[object]:
    timing = run([GAMECERT, "advantage", path, "--json"])
    used = json.loads(timing.output)["records"]["used"]
    return [name, path.stat().st_size / 1e6, used, timing.cpu, timing.peak_mb]


def write_archives(real: Path | None, once: Path, tenfold: Path) -> None:
    text = real.read_bytes() if real else simulated_archive(20_000)
    once.write_bytes(text)
    tenfold.write_bytes(b"".join(re.sub(rb"game #(\d+)", rb"game #\g<1>%d" % copy, text) for copy in range(10)))


def main() -> None:
    if sys.argv[1:] == ["--sample"]:
        sys.stdout.buffer.write(simulated_archive(300))
        return
    real = data("little-golem/games.hsgf")
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1) as elsewhere:
        once, tenfold = Path(folder) / "once.hsgf", Path(folder) / "tenfold.hsgf"
        # A child's peak memory is at least its parent's, so this process must stay small.
        elsewhere.submit(write_archives, real, once, tenfold).result()
        rows = [measure("Little Golem" if real else "simulated", once), measure("ten renumbered copies", tenfold)]
    table("Move advantage", ["archive", "MB", "games used", "CPU s", "peak MB"], rows)


if __name__ == "__main__":
    main()
