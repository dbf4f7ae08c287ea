"""The real server, on loopback and in a process of its own, for benchmarks and tests."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).parents[1]


class Running:
    python: Sequence[str] = (sys.executable,)

    def __init__(
        self, data: Path, module: str = __name__, root: Path = ROOT, **pace: float | str
    ) -> None:
        """`root` is the checkout to run. `pace` may also hold a `password` or a `public_url`."""
        self.data, self.pace, self.port = data, pace, 0
        self._module, self._root = module, root
        self.start()

    def start(self) -> None:
        """On the same port, if it has run before."""
        arguments = [str(self.port), str(self.data), json.dumps(self.pace)]
        command = [*self.python, "-m", self._module, *arguments]
        other = {} if self._root == ROOT else {"PYTHONPATH": str(self._root / "src")}
        self.process = subprocess.Popen(
            command, cwd=self._root, env=os.environ | other, stdout=subprocess.PIPE, text=True
        )
        assert self.process.stdout
        if not (said := re.search(r"http://.*:(\d+)", self.process.stdout.readline())):
            raise RuntimeError("The server did not start.")
        self.url, self.port = said[0], int(said[1])

    def kill(self) -> None:
        self.process.kill()
        with self.process:
            self.process.wait()


if __name__ == "__main__":
    from three_card_hanabi.play.room.pace import Pace
    from three_card_hanabi.play.variants.variant import Variant
    from three_card_hanabi.server.serving import serve

    port, data, pace = int(sys.argv[1]), Path(sys.argv[2]), json.loads(sys.argv[3])
    options = {name: pace.pop(name, None) for name in ("password", "public_url")}
    # As if behind a proxy, so that `X-Forwarded-For` lets one machine stand for many clients.
    options["proxies"] = 1
    serve(
        range(port, port + 1),
        data,
        Variant(),
        lan=False,
        browser=False,
        pace=Pace(**pace),
        **options,
    )
