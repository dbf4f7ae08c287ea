"""A stand-in for cloudflared. It logs what the real one does, and proxies on loopback only.

Its folder holds `runs`, with a line for each start, and may hold `mood`, which says how to behave.
"""

import asyncio
import json
import os
import signal
import sys
from pathlib import Path

VISITOR = "203.0.113.9"
MOST_IN_FLIGHT = 200
FORGOTTEN = 'Register tunnel error from server side error="Unauthorized: Tunnel not found"'


def log(text, level="INF"):
    print(f"2026-01-01T00:00:00Z {level} {text}", file=sys.stderr, flush=True)


async def pipe(reader, writer):
    try:
        while chunk := await reader.read(65536):
            writer.write(chunk)
    except OSError:
        pass
    writer.close()


class Proxy:
    def __init__(self, port):
        self.port, self.in_flight = port, 0

    async def __call__(self, reader, writer):
        """One request a connection. As Cloudflare does, it adds to what the client forwards."""
        try:
            head = (await reader.readuntil(b"\r\n\r\n"))[:-2]
        except asyncio.IncompleteReadError:
            return writer.close()
        if self.in_flight >= MOST_IN_FLIGHT:
            writer.write(b"HTTP/1.1 429 Too Many Requests\r\nContent-Length: 0\r\n\r\n")
            return writer.close()
        head += f"X-Forwarded-For: {VISITOR}\r\nX-Forwarded-Proto: https\r\n".encode()
        head += b"" if b"upgrade: websocket" in head.lower() else b"Connection: close\r\n"
        self.in_flight += 1
        try:
            answers, asking = await asyncio.open_connection("127.0.0.1", self.port)
            asking.write(head + b"\r\n")
            return await asyncio.gather(pipe(reader, asking), pipe(answers, writer))
        finally:
            self.in_flight -= 1


async def main(folder, command, option, url):
    assert (command, option, os.environ["NO_AUTOUPDATE"]) == ("tunnel", "--url", "true")
    runs, mood = folder / "runs", (folder / "mood").read_text()
    log("Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)")
    log("Requesting new quick Tunnel on trycloudflare.com...")
    if mood == "offline":
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": EOF')
    door = await asyncio.start_server(Proxy(int(url.rpartition(":")[2])), "127.0.0.1", 0)
    address = f"https://some-words-{len(runs.read_text().splitlines()) + 1}.trycloudflare.com"
    run = {"pid": os.getpid(), "address": address, "port": door.sockets[0].getsockname()[1]}
    asyncio.get_running_loop().add_signal_handler(signal.SIGUSR1, log, FORGOTTEN, "ERR")
    with runs.open("a") as file:
        print(json.dumps(run), file=file)
    if mood != "silent":
        box = ["Your quick Tunnel has been created! Visit it at:", address]
        for line in ("+" + "-" * 64 + "+", *(f"|  {it:60}  |" for it in box), "+" + "-" * 64 + "+"):
            log(line)
        log(f"Settings: map[ha-connections:1 protocol:quic url:{url}]")
        if mood == "blocked":
            log('Failed to dial a quic connection error="timeout"', "ERR")
        log("Registered tunnel connection connIndex=0 location=lhr01 protocol=quic")
    await door.serve_forever()


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]), *sys.argv[2:]))
