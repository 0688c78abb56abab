"""Plays one game in a lobby. It takes a corner if it can, and otherwise the first legal square."""

import json
import socket
import sys

CORNERS = {"a1", "h1", "a8", "h8"}


def main() -> None:
    host, port = sys.argv[1].rsplit(":", 1)
    with socket.create_connection((host, int(port))) as server:

        def send(message: dict[str, str]) -> None:
            server.sendall(json.dumps(message).encode() + b"\n")

        send({"type": "play", "name": "Corners"})
        side = None
        for line in server.makefile(encoding="utf-8"):
            event = json.loads(line)
            if event["type"] == "seat":
                side = event["side"]
            elif event["type"] == "turn" and event["side"] == side:
                square = max(event["legal"], key=lambda name: name in CORNERS)
                send({"type": "move", "square": square})
            elif event["type"] in ("end", "refused"):
                print(line, end="")


if __name__ == "__main__":
    main()
