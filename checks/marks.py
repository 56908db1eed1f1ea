"""Marks 5,000 pupils × 10 questions with 1,000 decisions, and a tenth of that, on default flags."""

import json
import statistics
import sys
import time
import urllib.request
from typing import Any

from harness import service

MOST_RATIO = 12
MOST_MEGABYTES = 300
RUNS = 15
QUESTIONS = [
    *({"m": 3 + index, "convention": "misere", "min_size": 10, "max_size": 90_000} for index in range(4)),
    *({"pile_count": 3, "max_size": 60} for _ in range(3)),
    *({"takes": [1, 3, 4 + index], "pile_count": 2, "max_size": 200} for index in range(3)),
]


def request(count: int) -> bytes:
    """One pupil in ten wrote an unreadable text that a decision settles, and one in ten has points from the teacher."""
    pupils = [{"name": f"Pupil {number}", "id": f"s-{number}"} for number in range(count)]
    answers: list[dict[str, Any]] = [
        {"pupil": pupil["name"], "questions": [{"status": "win", "move": "take 1 from pile 1"}] * 10}
        for pupil in pupils
    ]
    decisions: list[dict[str, Any]] = []
    for number in range(0, count, 10):
        answers[number]["questions"][0] = {"status": f"dunno {number}"}
        decisions.append({"part": "status", "text": f"dunno {number}", "means": "loss"})
        decisions.append({"pupil": f"s-{number + 1}", "question": 2, "points": 0.5, "comment": "Half."})
    homework = {"seed": "s", "pupils": pupils, "questions": QUESTIONS, "decisions": decisions}
    return json.dumps({"homework": homework, "answers": answers}).encode()


def main() -> bool:
    """True if it keeps to its goals."""
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    bodies = [request(5_000), request(500)]
    all_keep = True
    with service() as running:
        url = f"{running.url}/v1/homework/mark"
        marks = json.load(opener.open(url, bodies[0]))
        assert marks["final"] and not marks["unused_decisions"], marks["undecided"][:3]

        def seconds(form: str, body: bytes) -> float:
            started = time.monotonic()
            opener.open(f"{url}?format={form}", body).read()
            return time.monotonic() - started

        print("| format | 5,000 pupils | 500 pupils | ratio |\n|---|---|---|---|")
        for form in ("json", "gradebook", "xlsx", "html"):
            runs = [[seconds(form, body) for body in bodies] for _ in range(RUNS)]
            large, small = (statistics.median(times) for times in zip(*runs, strict=True))
            print(f"| {form} | {large * 1000:.0f} ms | {small * 1000:.0f} ms | {large / small:.1f} |")
            all_keep &= large <= MOST_RATIO * small
        peak = running.megabytes("VmHWM")
    print(f"\nThe server peaked at {peak:.0f} MB.")
    return all_keep and peak < MOST_MEGABYTES


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
