"""A webhook bot: `python example_bot.py 8000`. It does sums and sequences, and guesses the rest."""

import json
import re
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from math import prod
from typing import Any


def total_of(text: str) -> int:
    """Of whole numbers with +, - and *, and brackets."""
    while bracket := re.search(r"\(([^()]*)\)", text):
        text = text.replace(bracket[0], str(total_of(bracket[1])))
    return sum(prod(map(int, term.split("*"))) for term in text.replace("- ", "+ -1*").split("+"))


def answer(ask: dict[str, Any]) -> object:
    prompt = ask["prompt"]
    if ask["words"]:
        return f"{' and '.join(ask['words'])}? I only do sums, and that does not add up."
    if sum_ := re.search(r": (\(?\d+(?: [-+*] \(?\d+\)?)+)$", prompt):
        return total_of(sum_[1])
    if run := re.search(r"(\d+), (\d+), (\d+)\.+ ", prompt):
        return 3 * int(run[3]) - 3 * int(run[2]) + int(run[1])
    if quoted := re.search(r"'([a-z ]+)'", prompt):
        for hint, reply in {"many letters": len(quoted[1]), "last letter": quoted[1][-1]}.items():
            if hint in prompt:
                return reply
    numbers = [int(digits) for digits in re.findall(r"\d+", prompt)] or [0]
    if re.search(r"left|remain|more are", prompt):
        guess = max(numbers) - min(numbers)
    else:
        guess = prod(numbers) if re.search(r"each|an hour|times|multipl", prompt) else sum(numbers)
    return min(ask["choices"], key=len, default=guess)


class Bot(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        ask = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({"answer": answer(ask)}).encode())


if __name__ == "__main__":
    HTTPServer(("127.0.0.1", int(sys.argv[1]) if sys.argv[1:] else 8000), Bot).serve_forever()
