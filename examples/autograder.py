"""Marks one student's answer, and writes Gradescope's results.json.

Usage: autograder.py SERVICE SUBMISSION_JSON RESULTS_JSON
SERVICE is the URL of a server, or the path of the bachet program.
"""

import json
import subprocess
import sys
import urllib.request
from pathlib import Path
from typing import Any

POSITION = {"piles": 20, "m": 3, "convention": "misere"}
POINTS = {"status": 1, "move": 3}


def read_answer(submission: Path) -> dict[str, Any]:
    answer = json.loads(submission.read_bytes())
    if not isinstance(answer, dict):
        raise TypeError("it is not a JSON object")
    return {part: answer.get(part) for part in POINTS}


def grade(service: str, body: bytes) -> bytes:
    if "://" not in service:
        return subprocess.check_output([service, "ask", "grade", "-"], input=body)
    with urllib.request.urlopen(f"{service.rstrip('/')}/v1/grade", body, timeout=30) as reply:
        return bytes(reply.read())


def mark(service: str, submission: Path) -> list[dict[str, Any]]:
    try:
        request = {"position": POSITION, "answer": read_answer(submission), "weights": POINTS}
        body = json.dumps(request, allow_nan=False).encode()
    except (OSError, TypeError, ValueError) as error:
        output = f"{submission.name} cannot be read: {error}"
        return [{"name": "file", "score": 0, "max_score": sum(POINTS.values()), "output": output}]
    parts = json.loads(grade(service, body))["parts"]
    return [
        {
            "name": name,
            "score": points if parts[name]["verdict"] == "correct" else 0,
            "max_score": points,
            "output": parts[name]["feedback"],
        }
        for name, points in POINTS.items()
    ]


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    tests = mark(sys.argv[1], Path(sys.argv[2]))
    Path(sys.argv[3]).write_text(json.dumps({"tests": tests}, indent=2) + "\n")
