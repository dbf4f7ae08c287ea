"""The floor for `load.py`: the same HTTP and WebSocket stack, with no game, routing or storage."""

import json
import socket
from collections import defaultdict
from itertools import count

import uvicorn
from starlette.types import Receive, Scope, Send

PADDING = "x" * 4500  # About the size of a view.

codes = count()
listeners: defaultdict[str, list[Send]] = defaultdict(list)


def view(turn: int) -> str:
    return json.dumps({"game": 1, "turn": turn, "over": False, "legal_moves": [""], "": PADDING})


async def app(scope: Scope, receive: Receive, send: Send) -> None:
    table, _, route = scope["path"].rpartition("/")
    message = await receive()
    if route == "live":
        await send({"type": "websocket.accept"})
        listeners[table].append(send)
        while (await receive())["type"] != "websocket.disconnect":
            await send({"type": "websocket.send", "text": view(0)})
        return
    body = message["body"]
    while message["more_body"]:
        body += (message := await receive())["body"]
    if route == "moves":
        answer = view(json.loads(body)["turn"] + 1)
        for tell in listeners[table]:
            await tell({"type": "websocket.send", "text": answer})
    else:
        answer = json.dumps({"code": next(codes), "key": f"key-{next(codes)}"})
    await send({"type": "http.response.start", "status": 200})
    await send({"type": "http.response.body", "body": answer.encode()})


if __name__ == "__main__":
    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    config = uvicorn.Config(
        app, log_level="error", lifespan="off", http="h11", timeout_keep_alive=30
    )
    uvicorn.Server(config).run([listener])
