"""Seeded requests over every route of release 1.0."""

import csv
import io
import json
import random
from collections.abc import Callable
from typing import Any
from urllib.parse import urlencode

Json = dict[str, Any]
Request = tuple[str, str | None]

dice = random.Random(1)


def rules(piles: int) -> Json:
    least = dice.randint(2, 4)
    kinds: list[Json] = [
        {},
        {"m": dice.randint(1, 8)},
        {"m": [dice.randint(1, 8) for _ in range(piles)]},
        {"min": least},
        {"min": least, "m": dice.randint(least, 9)},
        {"takes": dice.sample(range(1, 12), 3)},
        {"takes": dice.choice(["squares", "primes", "powers_of_two", "fibonacci"])},
    ]
    return dice.choice(kinds) | {"convention": dice.choice(["normal", "misere"])}


def position(*largest: int) -> Json:
    count, most = dice.randint(1, 3), dice.choice(largest)
    return {"piles": [dice.randint(0, most) for _ in range(count)]} | rules(count)


def query(fields: Json) -> str:
    return urlencode({k: ",".join(map(str, v)) if isinstance(v, list) else v for k, v in fields.items()})


def get(route: str, fields: Json) -> Request:
    return f"/v1/{route}?{query(fields)}", None


def post(route: str, body: Json) -> Request:
    return f"/v1/{route}", json.dumps(body, ensure_ascii=False)


def move() -> Json:
    return {"pile": dice.randint(1, 2), "take": dice.randint(1, 3)}


def typed_move() -> str:
    forms = [
        "take {take} from pile {pile}",
        "взять {take} из кучи {pile}",
        "bốc {take} từ đống {pile}",
        "none",
    ]
    return dice.choice(forms).format(**move())


def answer() -> Json:
    parts = {
        "status": dice.choice(["win", "loss", "second player", "выигрыш", "thế thua", "?"]),
        "move": dice.choice([move(), typed_move()]),
        "winning_moves": dice.choice([[move(), move()], [], typed_move()]),
        "nim_sum": dice.choice([0, 1, 2, "0b11", "(0, 0, 1)"]),
        "losing_sizes": dice.choice([[4, 8], "3, 6, 9", "none"]),
    }
    return {part: parts[part] for part in dice.sample(sorted(parts), dice.randint(1, 5))}


def graph() -> Json:
    return {"arcs": [dice.choices("abcde", k=2) for _ in range(dice.randint(1, 6))]}


def exercises() -> Request:
    count = dice.randint(1, 3)
    options = {
        "seed": dice.random(),
        "count": 4,
        "pile_count": count,
        "max_size": dice.choice([6, 100, 10**4]),
    }
    more = {"status": dice.choice(["mixed", "win", "loss"]), "format": dice.choice(["json", "csv"])}
    return get("exercises", options | more | rules(count))


def sheet() -> Request:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=dice.choice(",;\t"))
    writer.writerow(["name", "piles", "m", "ruleset", "memory", "status", "move"])
    for name in "ABC":
        piles, status = position(12)["piles"], dice.choice(["win", "loss", ""])
        writer.writerow([name, piles, dice.randint(1, 5), "chapter 2", "good", status, typed_move()])
    return f"/v1/grade/sheet?format={dice.choice(['json', 'csv'])}", text.getvalue()


def mistaken() -> Request:
    faults: list[Json] = [{"m": 0}, {"piles": "1.5"}, {"min": 9, "m": 2}, {"tkaes": 1}, {"convention": "x"}]
    return get(dice.choice(["analyze", "moves", "graph"]), position(5) | dice.choice(faults))


def batch() -> Request:
    own = [{"id": id, "answer": answer(), "position": position(9)} for id in "AB"]
    return post("grade/batch", {"position": position(9), "submissions": [*own, {"answer": answer()}]})


def turn() -> Request:
    options = {"strength": dice.choice([0, 0.5, 1]), "seed": str(dice.random())}
    return post("play", {"position": position(6, 30, 10**18), "move": dice.choice([None, move()])} | options)


KINDS: list[tuple[int, Callable[[], Request]]] = [
    (70, lambda: get("analyze", position(9, 40, 2000, 10**18) | {"lang": dice.choice(["en", "ru", "vi"])})),
    (
        70,
        lambda: post("analyze", position(9, 300) | {"method": dice.choice(["auto", "graph", "congruence"])}),
    ),
    (50, lambda: get("moves", position(9, 10**18) | {"offset": dice.randint(0, 5), "limit": 6})),
    (80, turn),
    (40, lambda: get("table", rules(1) | {"from": dice.choice([0, 500, 10**18]), "count": 20})),
    (25, lambda: get("graph", position(3))),
    (25, lambda: post("kernel", graph() | {"convention": dice.choice(["normal", "misere"])})),
    (10, lambda: post("kernel/sum", {"graphs": [graph(), {"arcs": [[1, 0]]}]})),
    (
        100,
        lambda: post("grade", {"position": position(12), "answer": answer(), "reveal": dice.random() < 0.7}),
    ),
    (30, batch),
    (30, sheet),
    (45, exercises),
    (25, mistaken),
]
