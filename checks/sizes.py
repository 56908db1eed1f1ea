"""Walks ten games through the sizes from 10 to 10^18, doubling, and times each against a yardstick.

The yardstick is `takes=squares` on 10^6. Each request goes to a new server on default flags.
"""

import json
import sys
import time
import urllib.error
import urllib.request
from contextlib import suppress
from typing import Any

from harness import service

PROVED_YARDSTICKS = 5
ANY_YARDSTICKS = 80
SIZES = [10 << doublings for doublings in range(57)] + [10**18]

# The rules, the piles beside the one that grows, and whether the formula is proved.
GAMES: list[tuple[dict[str, Any], list[int], bool]] = [
    ({"m": 3}, [], True),
    ({"ruleset": "wythoff"}, [700], True),
    ({"ruleset": "kayles"}, [], True),
    ({"ruleset": "-1, -3, -4", "convention": "misere"}, [], True),
    ({"ruleset": "-k for k in 1..n/2"}, [], True),
    ({"ruleset": "a, b -> k, a-k for k in 1..a-1"}, [7], True),
    ({"ruleset": "-1; a, b -> a-1, b-1"}, [50], True),
    ({"ruleset": "let m = pile1 - 1; -k for k in 1..min(n, m) set m = 2*k"}, [], True),
    ({"ruleset": "-k for k in 1..sqrt(n); win if total == 0"}, [], False),
    ({"ruleset": "let t = 2; -k for k in 1..t set t = 3*k"}, [], False),
]


def seconds(position: dict[str, Any]) -> float:
    """A refusal is timed like an answer."""
    with service() as running:
        request = urllib.request.Request(f"{running.url}/v1/analyze", json.dumps(position).encode())
        started = time.monotonic()
        with suppress(urllib.error.HTTPError):
            urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request).read()
        return time.monotonic() - started


def main() -> bool:
    """True if every game keeps to its limit."""
    yardstick = min(seconds({"takes": "squares", "piles": 10**6}) for _ in range(3))
    print(f"The yardstick is {yardstick:.2f} s.\n\n| game | slowest size | yardsticks |\n|---|---|---|")
    all_keep = True
    for rules, others, is_proved in GAMES:
        slowest, size = max((seconds(rules | {"piles": [size, *others]}), size) for size in SIZES)
        print(f"| `{json.dumps(rules)}` | {size} | {slowest / yardstick:.1f} |", flush=True)
        all_keep &= slowest <= yardstick * (PROVED_YARDSTICKS if is_proved else ANY_YARDSTICKS)
    return all_keep


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
