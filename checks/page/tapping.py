"""Every legal move of a described game can be made by taps alone."""

import random
from typing import Any

from playwright.sync_api import expect
from visit import Visit

MOVES = [
    "-1",
    "-2",
    "-k for k in 1..n/2",
    "+1 if n < 2",
    "n -> k, n-k for k in 1..n-1",
    "n -> k, n-k-1 for k in 0..n-1",
    "n -> 1, 1, n-2 if n > 2",
    "a, b -> a+b",
    "a, b -> a-1, b-1",
    "each x -> max(x-1, 0) if total > 0",
]
MOVES_IN_A_ROW = [
    "[a, ..] -> []",
    "[.., a] -> []",
    "[a, ..] -> [a-1]",
    "[.., a, b, ..] -> [abs(a-b)]",
    "[.., a, b, ..] -> [a-1, b+1]",
    "[.., a, ..] -> [1, a-2]",
]
KNOWN_TO_BE_HARD = [
    ([0, 2], "[.., a, b, ..] -> [abs(a-b)]; [a, ..] -> [a-1]"),
    ([2, 2, 5], "[a, ..] -> []; [.., a] -> []"),
    ([3], "let t = 0; -1 set t = 1 - t; -1; -2 if t == 1"),
]
RANDOM_GAMES = 10


def make(visit: Visit, piles: list[int], move: dict[str, Any]) -> None:
    """Taps as a person would: a button with the move's words and result, or else the sticks that it takes."""
    page = visit.page
    named = page.get_by_role("button", name=move["says"], exact=True)
    listed = page.get_by_role(
        "button", name=f"{move['says']} → {', '.join(map(str, move['to']))}".strip(), exact=True
    )
    if page.locator(".all-moves").count():
        page.locator(".all-moves summary").click()
    if named.count() or listed.count():
        named.or_(listed).first.click()
        return
    [change] = move["changes"]
    left = change["into"][0] if change["into"] else 0
    taken = piles[change["pile"] - 1] - sum(change["into"])
    pins = page.locator(".board li").nth(change["pile"] - 1).locator(".pin")
    for place in range(left, left + taken):
        pins.nth(place).click()
    page.locator(".confirm button").click()


def every_move(visit: Visit) -> None:
    chance = random.Random(1)
    games = list(KNOWN_TO_BE_HARD)
    for _ in range(RANDOM_GAMES):
        clauses = chance.sample(chance.choice([MOVES, MOVES_IN_A_ROW]), 2)
        games.append(([chance.randint(0, 4) for _ in range(chance.randint(2, 3))], "; ".join(clauses)))
    made = 0
    for piles, ruleset in games:
        visit.open("play", piles=",".join(map(str, piles)), ruleset=ruleset, opponent="friend")
        for move in visit.reply("moves", piles=piles, ruleset=ruleset)["moves"]:
            visit.has_piles(*piles)
            make(visit, piles, move)
            expect(visit.page.locator(".record li")).to_contain_text([move["says"]])
            visit.has_piles(*move["to"])
            visit.button("undo").click()
            expect(visit.page.locator(".record li")).to_have_count(0)
            made += 1
    assert made > 3 * RANDOM_GAMES, made


ACTIVITIES = [every_move]
