"""Times misère quotients and counts of starts on default flags, each against its goal."""

import json
import statistics
import sys
import time
import urllib.error
import urllib.request
from typing import Any

from harness import Service, service

Request = tuple[str, dict[str, Any]]

COLD_RUNS = 3
WARM_RUNS = 101
MOST_MEGABYTES = 300
YARDSTICK: Request = ("analyze", {"takes": "squares", "piles": 10**6})
KAYLES = {"ruleset": "kayles", "piles": [10**18, 25, 12]}
MISERE = {"convention": "misere"}
COUNT = {"outcome": "loss", "pick": "count"}
SPLIT = {"ruleset": "a, b -> k, a-k for k in 1..a-1"}

# Each count beside the request that makes only what the count rests on.
COUNTS: list[tuple[str, Request, Request]] = [
    (
        "Project Euler 310 : its table",
        ("survey", {"takes": "squares", "piles": ["0..100000"] * 3, "sorted": True} | COUNT),
        ("analyze", {"takes": "squares", "piles": 100_000}),
    ),
    (
        "Wythoff's losses up to 10^9 : the proof",
        ("survey", {"ruleset": "wythoff", "piles": ["1..10^9"] * 2} | COUNT),
        ("formula", {"ruleset": "wythoff"}),
    ),
    (
        "the split game's losses up to 10^9 : the proof",
        ("survey", SPLIT | {"piles": ["1..10^9"] * 2} | COUNT),
        ("formula", SPLIT),
    ),
]


def seconds(running: Service, request: Request, expected: int = 200) -> float:
    route, body = request
    sent = urllib.request.Request(f"{running.url}/v1/{route}", json.dumps(body).encode())
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    started = time.monotonic()
    try:
        reply = opener.open(sent)
    except urllib.error.HTTPError as refusal:
        reply = refusal
    reply.read()
    assert reply.status == expected, request
    return time.monotonic() - started


def cold(request: Request) -> float:
    times = []
    for _ in range(COLD_RUNS):
        with service() as running:
            times.append(seconds(running, request))
    return min(times)


def warm(request: Request) -> float:
    with service() as running:
        return statistics.median(seconds(running, request) for _ in range(WARM_RUNS))


def main() -> bool:
    """True if every goal is met."""
    yardstick = cold(YARDSTICK)
    misere: Request = ("analyze", KAYLES | MISERE)
    with service() as running:
        refusal = seconds(running, ("analyze", {"ruleset": "dawsons_kayles", "piles": 300} | MISERE), 422)
        peak = running.megabytes("VmHWM")
    rows = [
        ("misère Kayles on 10^18, cold : the yardstick", cold(misere) / yardstick, 5),
        ("the same, cached : normal play", warm(misere) / warm(("analyze", KAYLES)), 3),
        ("refusing misère Dawson's Kayles on 300 : the yardstick", refusal / yardstick, 25),
        ("its peak memory, in MB", peak, MOST_MEGABYTES),
        *((name, cold(count) / cold(basis), 2) for name, count, basis in COUNTS),
    ]
    print(f"The yardstick is {yardstick:.2f} s.\n\n| first : second | measured | goal |\n|---|---|---|")
    for name, measured, goal in rows:
        print(f"| {name} | {measured:.2f} | {goal} |")
    return all(measured <= goal for _, measured, goal in rows)


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
