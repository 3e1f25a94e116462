"""A webhook bot: `python example_bot.py 8000`. It does sums and sequences, and guesses the rest."""

import json
import re
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from math import prod
from typing import Any


def answer(ask: dict[str, Any]) -> object:
    if ask["words"]:
        bluff = "Damp cardboard shows sharper instincts, yet eleven confused penguins keep clapping, weeping, knitting."
        return f"{' and '.join(ask['words'])}? {bluff}"
    if sum_ := re.search(r": (\d+(?: [-+*] \d+)+)$", ask["prompt"]):
        return sum(prod(map(int, term.split("*"))) for term in sum_[1].replace("- ", "+ -").split("+"))
    if run := re.search(r"(\d+), (\d+), (\d+)\.+ ", ask["prompt"]):
        return 3 * int(run[3]) - 3 * int(run[2]) + int(run[1])
    return min(ask["choices"], key=len, default=prod(map(int, re.findall(r"\d+", ask["prompt"]))))


class Bot(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        ask = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({"answer": answer(ask)}).encode())


if __name__ == "__main__":
    HTTPServer(("127.0.0.1", int(sys.argv[1]) if sys.argv[1:] else 8000), Bot).serve_forever()
