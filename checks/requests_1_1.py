"""Seeded requests for what release 1.1 added: rulesets, the horizon, surveys, lines, reviews and homework."""

from collections.abc import Callable

from requests_1_0 import Json, Request, dice, post, rules

SHRINKING = [
    "-1, -3, -4",
    "-2, -5, -7",
    "n -> n-k for k in 4..17",
    "-k for k in 1..3",
    "-k for k in 1..n",
    "n -> k for k in 0..n-3",
    "-k for k in powers(2, n)",
    "-k*k for k in 1..sqrt(n)",
    "-k for k in 1..n/2",
    "-k for k in divisors(n) if k < n",
    "-1, /2",
    "-2, -5, /3; win if total <= 4",
    "let last = 0; -k for k in 1..3 if k != last set last = k",
    "let m = pile1; -k for k in 1..m",
    "a, b -> a-2, b-1",
    "a, b -> k, a-k for k in 1..a-1",
    "-k for k in 1..i+1",
]
SPLITTING = [
    "n -> k, n-1-k for k in 0..n-1; n -> k, n-2-k for k in 0..n-2",
    "n -> k, n-k for k in 1..n-1 if 2*k != n",
    "-k for k in 1..n; n -> k, n-k for k in 1..n/2",
    "kayles",
    "dawsons_chess",
    "0.127",
    "grundy",
    "lasker",
]
GROWING = [
    "+1, *2; win if total >= 41",
    "+1, *2; lose if total > 60; win if total >= 36",
    "+1, -1; win if total == 0; lose if total > 25",
    "a, b -> a+b; -1",
]
# Each with its number of piles.
NAMED = [("wythoff", 2), ("euclid", 2), ("fibonacci_nim", 1), ("moore(2)", 3), ("staircase", 4)]
# Too large to search, or too large for a length.
LARGE = [
    ("+1, *2; win if total == 100", [50]),
    ("+1, +2; win if total == 100", [96]),
    ("+1, *2; win if total >= 1000000", [7, 499996]),
    ("+1, *2; win if total >= 1000000", [7, 249999]),
    ("-1, /2; win if total <= 1000000000", [2000000003]),
    ("-k for k in 1..n", [300000]),
    ("n -> k for k in 0..n-4", [400000]),
    ("-k*k for k in 1..sqrt(n)", [10**10]),
    ("-1000000000, -3000000007", [10**10 + 5]),
    ("-1, -3, -4", [1000003]),
    ("-2, -5, -7", [700, 500]),
]


def convention() -> Json:
    return {"convention": dice.choice(["normal", "normal", "misere"])}


def position() -> Json:
    count = dice.randint(1, 3)
    kinds = [
        (dice.choice(SHRINKING), count, [60, 20, 8][count - 1]),
        (dice.choice(SHRINKING), count, [60, 20, 8][count - 1]),
        (dice.choice(SPLITTING), count, 8),
        (dice.choice(GROWING), min(count, 2), 12),
        (*dice.choice(NAMED), 9),
    ]
    ruleset, count, most = dice.choice(kinds)
    return {"piles": [dice.randint(0, most) for _ in range(count)], "ruleset": ruleset} | convention()


def huge_named() -> Json:
    ruleset, count = dice.choice([*NAMED, ("lasker", 3)])
    return {"piles": [dice.randint(1, 10**18) for _ in range(count)], "ruleset": ruleset} | convention()


def large(route: str, more: Json) -> Callable[[], Request]:
    games = iter([(game, end) for game in LARGE for end in ["normal", "misere"]])

    def request() -> Request:
        (ruleset, piles), end = next(games)
        return post(route, {"piles": piles, "ruleset": ruleset, "convention": end} | more)

    return request


def survey() -> Request:
    game = dice.choice([rules(1), {"ruleset": dice.choice(SHRINKING + SPLITTING + GROWING)} | convention()])
    asked: list[Json] = [
        {"outcome": "loss"},
        {"outcome": "win", "pick": dice.choice(["count", "sum", "two_greatest"])},
        {"outcome": "win", "length": dice.choice([1, 3, "3..5"])},
        {"poor_move": True},
    ]
    return post(
        "survey", game | dice.choice(asked) | {"piles": dice.choice(["0..18", "3,1..12", "0..4,1..5"])}
    )


def review() -> Request:
    ruleset = dice.choice(["-k for k in 1..3", "-1, -3, -4", "-1, /2", "kayles", "-k for k in 1..n/2"])
    size = dice.randint(9, 20)
    moves = [{"to": [size - taken]} for taken in range(1, dice.randint(2, 7))]
    return post("review", {"position": {"piles": [size], "ruleset": ruleset} | convention(), "moves": moves})


def grade() -> Request:
    answer = {
        "status": dice.choice(["win", "loss"]),
        "move": dice.choice(["none", "take 1 from pile 1", "-> 2, 3", "3"]),
        "losing_sizes": dice.choice(["4, 8", "multiples of 4"]),
        "nim_sum": dice.randint(0, 2),
    }
    return post("grade", {"position": position(), "answer": answer, "reveal": True})


def drawn() -> Json:
    game = {"ruleset": dice.choice(SHRINKING + SPLITTING + GROWING)} | convention()
    return game | {"pile_count": dice.randint(1, 2), "max_size": dice.choice([6, 11])}


def exercises() -> Request:
    options = {"seed": str(dice.random()), "count": 6, "status": dice.choice(["mixed", "win", "loss"])}
    return post("exercises", drawn() | options)


def exercises_whose_start_sees_the_order() -> Request:
    start = dice.choice(["pile1", "pile2", "pile2-pile1", "pile1-pile2+2", "pile1 % 2 + 1"])
    game = {"ruleset": f"let m = {start}; -k for k in 1..m", "pile_count": 2, "max_size": 6}
    return post("exercises", game | {"seed": str(dice.random()), "count": dice.choice([4, 30])})


def homework() -> Request:
    ask = dice.choice([["status", "move"], ["winning_moves"], ["starts"], ["game"]])
    questions = [drawn() | {"ask": ask}, {"exam": dice.choice(["one_pile", "two_piles", "shrinking"])}]
    return post("homework", {"seed": str(dice.random()), "pupils": 2, "questions": questions})


def table() -> Request:
    game = {"ruleset": dice.choice(SHRINKING + SPLITTING)} | convention()
    return post("table", game | {"count": 16, "method": dice.choice(["auto", "graph"])})


KINDS: list[tuple[int, Callable[[], Request]]] = [
    (170, lambda: post("analyze", position() | {"method": dice.choice(["auto", "graph"])})),
    (20, lambda: post("analyze", huge_named())),
    (2 * len(LARGE), large("analyze", {})),
    (2 * len(LARGE), large("moves", {"limit": 4})),
    (40, lambda: post("moves", position() | {"offset": dice.randint(0, 3), "limit": 6})),
    (40, lambda: post("play", {"position": position(), "strength": dice.choice([0, 1]), "seed": "s"})),
    (40, lambda: post("line", position())),
    (
        20,
        lambda: post("line", {"piles": [dice.randint(1, 400), dice.randint(1, 900)], "limit": 8} | rules(2)),
    ),
    (20, review),
    (60, survey),
    (30, table),
    (40, grade),
    (40, exercises),
    (16, exercises_whose_start_sees_the_order),
    (20, homework),
    (5, lambda: post("analyze/batch", {"positions": [position() for _ in range(4)]})),
]
