"""Prints seeded requests, each with its reply less the wording, one to a line: `record.py 1.1`.

Run on that release, it gives the file that tests/api/released.rs replays against every later one.
"""

import csv
import io
import json
import sys
from typing import Any
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import requests_1_0
import requests_1_1
import requests_1_2
from harness import service

KINDS = {"1.0": requests_1_0.KINDS, "1.1": requests_1_1.KINDS, "1.2": requests_1_2.KINDS}
WORDING = {"title", "detail", "message", "steps", "feedback", "question", "comment", "text", "warnings"}
WORDING |= {"bachet_feedback", "bachet_error", "heading", "label", "picture"}
# A link may be packed another way, and a formula may be put more shortly or proved by other means.
WORDING |= {"link"}
WORDING_OF_A_FORMULA = {"losing", "grundy", "automaton", "checked_up_to"}


def without_wording(value: Any) -> Any:
    if isinstance(value, list):
        return [without_wording(item) for item in value]
    if not isinstance(value, dict):
        return value
    wording = WORDING | WORDING_OF_A_FORMULA if "proved" in value and "claim" in value else WORDING
    is_sentence = {key: key in wording or (key == "summary" and "steps" in value) for key in value}
    return {key: without_wording(item) for key, item in value.items() if not is_sentence[key]}


def parsed(text: str) -> Any:
    """A sheet becomes a list of rows, each by its headers."""
    if text.startswith("{"):
        return json.loads(text)
    return list(csv.DictReader(io.StringIO(text), delimiter=max(",;\t", key=text.splitlines()[0].count)))


if __name__ == "__main__":
    opener = build_opener(ProxyHandler({}))
    # With a cache, release 1.1 mixes up games that differ only in a `let`.
    with service("--cache-mb", "0") as running:
        for target, body in [request() for count, request in KINDS[sys.argv[1]] for _ in range(count)]:
            try:
                response = opener.open(running.url + target, body.encode() if body else None)
            except HTTPError as refusal:
                response = refusal
            reply = without_wording(parsed(response.read().decode("utf-8-sig")))
            line = {"target": target, "body": body, "status": response.status, "reply": reply}
            print(json.dumps(line, ensure_ascii=False, separators=(",", ":")))
