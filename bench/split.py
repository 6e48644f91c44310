"""What it costs to split all 7×7 Hex openings, what that would gain on many cores, and a certificate of a gigabyte."""

import heapq
import shutil
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from harness import CHECK, GAMECERT, ROOT, run, settle, table

OPENINGS = ROOT / "bench/claims/hex/openings-7x7.toml"


@dataclass
class Campaign:
    """CPU seconds. Parts come in rounds, since a merge may ask for more."""

    serial: float
    rounds: list[list[float]] = field(default_factory=list)
    megabytes: float = 0

    def parts(self) -> list[float]:
        return [seconds for parts in self.rounds for seconds in parts]

    def total(self) -> float:
        return self.serial + sum(self.parts())

    def projected(self, cores: int) -> float:
        """The wall time if the parts of each round went, in order, to whichever core is free."""
        wall = self.serial
        for parts in self.rounds:
            loads = [0.0] * cores
            for seconds in parts:
                heapq.heapreplace(loads, loads[0] + seconds)
            wall += max(loads)
        return wall


def split_and_merge(count: int) -> Campaign:
    with tempfile.TemporaryDirectory() as name:
        claim = Path(shutil.copy(OPENINGS, name))
        folder = claim.with_name("parts")
        campaign = Campaign(run([GAMECERT, "split", claim, "-n", str(count), "-o", folder]).cpu)
        while parts := [part for part in sorted(folder.glob("*.toml")) if not part.with_suffix(".cert").exists()]:
            campaign.rounds.append([run([GAMECERT, "verify", "-j", "1", part]).cpu for part in parts])
            if not all(part.with_suffix(".cert").exists() for part in parts):
                sys.exit("a part was not settled")
            campaign.serial += run([GAMECERT, "merge", "-j", "1", folder]).cpu
        campaign.megabytes = settle([CHECK, claim])[1][0]["certificate_bytes"] / 1e6
    return campaign


def gigabyte() -> None:
    """A real proof, padded in front with steps that are checked and then deleted."""
    with tempfile.TemporaryDirectory() as name:
        claim = Path(shutil.copy(OPENINGS, name))
        settle([GAMECERT, "prove", "-j", "1", claim])
        certificate = claim.with_suffix(".cert")
        header, case, *steps, conclusion = run(["zstd", "-dcf", certificate]).output.splitlines()
        count = sum(not step.startswith("delete") for step in steps)
        gone = {int(word) for step in steps if step.startswith("delete") for word in step.split()[1:]}
        with certificate.open("w") as file:
            file.write(f"{header}\n{case}\n")
            shift = 0
            while True:
                file.writelines(renumbered(step, shift) for step in steps)
                if file.tell() > 1e9:
                    break
                file.write(f"delete {' '.join(str(i + shift) for i in range(1, count + 1) if i not in gone)}\n")
                shift += count
            file.write(renumbered(conclusion, shift))
        timing, _ = settle([CHECK, "-j", "1", claim])
        table(f"One proof, {shift // count + 1} times over", ["steps", "MB", "check, CPU s", "peak MB"],
              [[shift + count, certificate.stat().st_size / 1e6, timing.cpu, timing.peak_mb]])


def renumbered(line: str, shift: int) -> str:
    head, colon, premises = line.partition(" :")
    first, _, rest = head.partition(" ")
    if first == "delete":
        head, colon, premises = first, " ", rest
    elif first.isdigit():
        head = f"{int(first) + shift} {rest}"
    return head + colon + "".join(f" {int(word) + shift}" for word in premises.split()) + "\n"


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        whole, claims = settle([GAMECERT, "prove", "-j", "1", shutil.copy(OPENINGS, name)])
    rows: list[list[object]] = [[1, whole.cpu, 1.0, "-", "-", claims[0]["certificate_bytes"] / 1e6, "-", "-"]]
    for count in (16, 64, 1024):
        parts = split_and_merge(count)
        rows.append([" + ".join(str(len(one)) for one in parts.rounds), parts.total(), parts.total() / whole.cpu,
                     parts.serial, max(parts.parts()), parts.megabytes, parts.projected(64),
                     parts.projected(1024)])
    table("All 7×7 Hex openings, in parts", ["parts", "CPU s in all", "to one run", "split and merge", "longest part",
                                             "MB", "projected s, 64 cores", "1,024 cores"], rows)
    gigabyte()


if __name__ == "__main__":
    main()
