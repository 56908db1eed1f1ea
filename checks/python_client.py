"""Generates a Python client from the OpenAPI file. With it, plays a game, runs a survey and marks a batch."""

import importlib
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from harness import service

DOCUMENT = Path(__file__).parent.parent / "openapi/openapi.json"

with tempfile.TemporaryDirectory() as folder, service() as running:
    # It warns that it leaves out the bodies in plain text. Each of those routes takes another too.
    generator = ["openapi-python-client", "generate", "--meta", "none"]
    subprocess.run(
        [*generator, "--path", DOCUMENT, "--output-path", Path(folder) / "generated"],
        check=True,
        capture_output=True,
    )
    sys.path.insert(0, folder)
    client = importlib.import_module("generated").Client(running.url, raise_on_unexpected_status=True)
    models = importlib.import_module("generated.models")

    def call(operation: str, body: Any) -> Any:
        return importlib.import_module(f"generated.api.{operation}").sync(client=client, body=body)

    for start in ({"piles": [20], "m": 3, "convention": "misere"}, {"piles": [9, 12], "ruleset": "wythoff"}):
        position, turn = start, None
        while turn is None or not turn.game_over:
            best = call("solve.analyze_post", models.AnalyzePostBody.from_dict(position)).best_move
            turn = call(
                "play.play", models.PlayBody.from_dict({"position": position, "move": best.to_dict()})
            )
            position = turn.position.to_dict()
        assert turn.winner == "you"

    exam = {"ruleset": "+1, *2; win if total >= 77", "piles": "7,1..69", "outcome": "win", "length": 3}
    assert call("solve.survey_post", models.SurveyPostBody.from_dict(exam)).answer == [31, 34]

    submissions = [
        {"position": {"piles": [5], "m": m}, "answer": {"move": "1", "winning_moves": "2"}} for m in (3, 0)
    ]
    marked, refused = call(
        "teach.grade_batch", models.GradeBatchBody.from_dict({"submissions": submissions, "reveal": True})
    ).results
    assert marked.score == 0.5 and marked.parts["winning_moves"].expected[0].take == 1
    assert refused.error.field == "submissions[1].position.m"

    solved, refused = call(
        "solve.analyze_batch", models.AnalyzeBatchBody.from_dict({"positions": [{"piles": 4}, {"piles": -4}]})
    ).results
    assert (solved.best_move.take, refused.error.code) == (4, "invalid_field")

    # The call that docs/apps.md shows, since the generated functions read every reply as JSON.
    order = models.HomeworkBody.from_dict({"seed": "7b", "pupils": 2, "questions": [{"m": 3}]})
    for form, signature in (("xlsx", b"PK"), ("moodle", b"<?xml")):
        reply = client.get_httpx_client().post("/v1/homework", params={"format": form}, json=order.to_dict())
        assert reply.raise_for_status().content.startswith(signature)
    print("The generated client plays, surveys, marks and fetches a homework.")
