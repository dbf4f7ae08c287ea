"""How long the lab page waits for `partner`'s score, to a standard error of 0.03.

    python -m benchmarks.lab

Run it twice if Numba's cache is empty. Times are also given as ratios to that of one variant.
"""

import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import httpx

from benchmarks.running import Running
from three_card_hanabi.lab.machine import cores
from three_card_hanabi.lab.study import FIRST_ERROR

VARIANTS: list[dict[str, Any]] = [
    {"clue_about": "colour"},
    {"clue_marks": "one"},
    {"own_cards": "colours"},
    {"actions": "clue-then-play"},
    {"copies": [2, 1, 1, 1]},
    {"colours": 4},
    {"players": 2},
    {"players": 4},
    {"ending": "play-out"},
    {"clue_tokens": 2},
]


def wait_for(url: str, variants: list[dict[str, Any]]) -> float:
    """Everyone keeps reading until the last has its score, as open pages would."""
    start, found = time.perf_counter(), dict[int, float]()

    def read(number: int) -> None:
        with web.stream("POST", "/api/lab", json={"rules": variants[number]}) as answer:
            for line in answer.iter_lines():
                partner = json.loads(line)["bots"]["partner"]
                if partner and (partner["stderr"] or 1) <= FIRST_ERROR:
                    found.setdefault(number, time.perf_counter() - start)
                if len(found) == len(variants):
                    return

    with (
        httpx.Client(base_url=url, trust_env=False, timeout=300) as web,
        ThreadPoolExecutor(len(variants)) as readers,
    ):
        list(readers.map(read, range(len(variants))))
    return max(found.values())


def main() -> None:
    with TemporaryDirectory() as folder:
        server, busy = Running(Path(folder)), list[subprocess.Popen[bytes]]()
        try:
            times = {"The first, on a new server": wait_for(server.url, [{}])}
            each = [wait_for(server.url, [it]) for it in VARIANTS]
            times["One variant, on average"] = sum(each) / len(each)
            times["The slowest of ten"] = max(each)
            times["Ten together"] = wait_for(server.url, [it | {"lives": 4} for it in VARIANTS])
            times["One that is on disk"] = wait_for(server.url, [{}])
            spin = [sys.executable, "-c", "while True: pass"]
            busy = [subprocess.Popen(spin) for _ in range(cores())]
            times["One, with every core busy"] = wait_for(server.url, [{"lives": 5}])
        finally:
            for process in busy:
                process.kill()
            server.kill()
    for name, seconds in times.items():
        print(f"{name:28}{seconds:6.2f} s {seconds / times['One variant, on average']:6.2f}×")


if __name__ == "__main__":
    main()
