"""Seeded requests for what release 1.2 added: formulas, proved answers, roles, rows, and homework handed in."""

import json
from collections.abc import Callable
from pathlib import Path

from requests_1_0 import Json, Request, dice, post
from requests_1_1 import convention

# Each with its number of piles.
PROVED = [
    ("-1, -3, -4", 2),
    ("-k for k in 1..n if k != 3 and k != 5", 1),
    ("-k for k in 1..n/2", 1),
    ("-k for k in powers(2, n)", 1),
    ("-1, /2", 1),
    ("-1; a, b -> a-1, b-1", 3),
    ("a, b -> k, a-k for k in 1..a-1", 2),
    ("a, b -> a-k, b+1 for k in 2..a", 2),
    ("let m = pile1 - 1; -k for k in 1..min(n, m) set m = k", 1),
    ("-k for k in 1..n; [a, b] -> [a-k, b-k] for k in 1..min(a, b)", 2),
    ("first: -1, -2; second: -1, -3", 1),
]
NOT_LINEAR = [("-k for k in divisors(n) if k < n", 1), ("-k for k in digits(n)", 1)]
ROLES_AND_ROWS = [
    ("first: -k for k in 2..n if k % 2 == 0; second: -k for k in 1..n if k % 2 == 1", 1),
    ("first: -2, -4; first: pass if total == 1; second: -1, -3", 1),
    ("let last = 0; first: -k for k in 1..3 if k != last set last = k; second: -1, -2", 2),
    ("a, b -> abs(a-b); first wins if pile_count == 1 and total < 3; second wins if pile_count == 1", 4),
    ("[.., a, b, ..] -> [abs(a-b)]; [a, ..] -> [a-1]", 3),
    ("choose 1..2 as x -> x-1", 3),
]
CLAIMS = ["total % 2 == 0", "total % 3 == 0", "is_power(total + 1, 2)", "smallest == largest", "total == 0"]
LINKS = [
    json.loads(line)
    for line in (Path(__file__).parents[1] / "tests/data/links-v1.jsonl").open(encoding="utf-8")
]


def position(games: list[tuple[str, int]], largest: int) -> Json:
    ruleset, count = dice.choice(games)
    return {"piles": [dice.randint(1, largest) for _ in range(count)], "ruleset": ruleset} | convention()


def huge() -> Json:
    return position(PROVED, 10**15) | {"convention": "normal"}


def small() -> Json:
    return position(ROLES_AND_ROWS, 6)


def formula() -> Request:
    ruleset, count = dice.choice(PROVED + NOT_LINEAR)
    where = dice.choice([{}, {"where": "smallest >= 1"}])
    return post("formula", {"ruleset": ruleset, "pile_count": count, "claim": dice.choice(CLAIMS)} | where)


def formula_of_takes() -> Request:
    m, end = dice.randint(1, 5), convention()
    return post("formula", {"m": m, "claim": f"n % {m + 1} == {dice.randint(0, 1)}"} | end)


def takes_for_each_pile() -> Request:
    takes = [dice.sample(range(1, 9), 3) for _ in range(2)]
    return post("analyze", {"piles": [dice.randint(0, 10**12) for _ in takes], "takes": takes})


def survey() -> Request:
    ruleset = dice.choice([game for game, count in PROVED if count == 1])
    return post(
        "survey", {"ruleset": ruleset, "piles": "1..1000000000000", "outcome": "loss", "pick": "count"}
    )


def grade() -> Request:
    answer = {"status": dice.choice(["win", "loss"]), "formula": dice.choice(CLAIMS)}
    return post("grade", {"position": position(PROVED, 9) | {"convention": "normal"}, "answer": answer})


def order() -> Json:
    ruleset, count = dice.choice(ROLES_AND_ROWS)
    questions = [
        {"m": dice.randint(2, 4), "max_size": 12, "points": 2} | convention(),
        {"ruleset": ruleset, "pile_count": count, "max_size": 6, "ask": ["status"]},
        {"exam": dice.choice(["one_pile", "two_piles", "shrinking"])},
        {"text": "Why?"},
    ]
    return {"seed": str(dice.random()), "version": 2, "pupils": ["A B", "C", "D"], "questions": questions}


def paper(pupil: str | int) -> Json:
    first = {"status": dice.choice(["win", "loss"]), "move": dice.choice(["none", "take 1", "take 2"])}
    return {"pupil": pupil, "questions": [first, {"status": dice.choice(["win", "loss"])}]}


def mark() -> Request:
    return post("homework/mark", {"homework": order(), "answers": [paper("b a"), paper(2), paper("E")]})


def for_each_link(route: str, body: Callable[[Json], Json]) -> tuple[int, Callable[[], Request]]:
    links = iter(LINKS)
    return len(LINKS), lambda: post(route, body(next(links)))


KINDS: list[tuple[int, Callable[[], Request]]] = [
    (30, formula),
    (10, formula_of_takes),
    (30, lambda: post("analyze", huge())),
    (10, lambda: post("moves", huge() | {"limit": 4})),
    (10, lambda: post("play", {"position": huge()})),
    (6, survey),
    (30, lambda: post("analyze", small())),
    (10, lambda: post("moves", small() | {"limit": 6})),
    (10, lambda: post("play", {"position": small()})),
    (10, lambda: post("line", small())),
    (10, takes_for_each_pile),
    (16, grade),
    (6, lambda: post("homework", order() | {"key": True})),
    (6, mark),
    for_each_link("homework/answer", lambda pinned: {"link": pinned["link"]}),
    for_each_link(
        "homework/mark", lambda pinned: {"homework": pinned["homework"], "hand_ins": pinned["hand_in"]}
    ),
]
