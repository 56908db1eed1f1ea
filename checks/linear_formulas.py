"""Has z3 confirm that the proved linear formulas are kernels. It reads the rules by itself."""

import ast
import json
import operator
import re
import urllib.request
from collections.abc import Callable, Iterator
from functools import reduce
from itertools import pairwise, permutations
from pathlib import Path
from typing import Any

import z3  # type: ignore[import-untyped]
from harness import service

Names = dict[str, Any]

NOT_LINEAR = re.compile(r"xor|zeros|power|let |\^|\)\[")
LEAST_CONFIRMED = 15
OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Mod: operator.mod,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda number, items: z3.Or([number == item for item in items]),
}


def least(*numbers: Any) -> Any:
    return reduce(lambda one, other: z3.If(one < other, one, other), numbers)


def greatest(*numbers: Any) -> Any:
    return reduce(lambda one, other: z3.If(one > other, one, other), numbers)


def meaning(node: ast.expr, names: Names) -> Any:
    match node:
        case ast.Constant(value):
            return z3.IntVal(value)
        case ast.Name(name):
            return names[name]
        case ast.Tuple(items):
            return [meaning(item, names) for item in items]
        case ast.UnaryOp(sign, operand):
            return z3.Not(meaning(operand, names)) if isinstance(sign, ast.Not) else -meaning(operand, names)
        case ast.BinOp(left, operation, right):
            return OPERATORS[type(operation)](meaning(left, names), meaning(right, names))
        case ast.BoolOp(word, parts):
            return (z3.And if isinstance(word, ast.And) else z3.Or)([meaning(part, names) for part in parts])
        case ast.Call(function, arguments):
            return meaning(function, names)(*(meaning(argument, names) for argument in arguments))
        case ast.Compare(first, signs, rest):
            pairs = pairwise(meaning(part, names) for part in [first, *rest])
            return z3.And([OPERATORS[type(sign)](*pair) for sign, pair in zip(signs, pairs, strict=True)])
    raise ValueError(ast.dump(node))


def read(text: str, names: Names) -> Any:
    return meaning(ast.parse(text.strip(), mode="eval").body, names)


def words_of(piles: list[Any]) -> Names:
    return {
        "min": least,
        "max": greatest,
        "abs": z3.Abs,
        "count": lambda size: z3.Sum([z3.If(pile == size, 1, 0) for pile in piles]),
        "total": z3.Sum(piles),
        "smallest": least(*piles),
        "largest": greatest(*piles),
    }


def holds(condition: str, piles: list[Any]) -> Any:
    return read(
        condition, words_of(piles) | dict(zip("n" if len(piles) == 1 else "abcd", piles, strict=False))
    )


def moves(ruleset: str, piles: list[Any]) -> Iterator[tuple[list[Any], Any, list[Any]]]:
    """For each rule on each choice of piles: its loop variables, when it is a move, and the piles after."""
    for clause in ruleset.split(";"):
        change, *tail = re.split(r" (?=for |if )", clause.strip())
        head, arrow, results = change.rpartition("->")
        chosen_names = re.findall(r"\w", head) or ["n"]
        alternatives = [results.strip(" []") + ","] if arrow else [f"n{each}," for each in results.split(",")]
        choices = (
            [tuple(range(len(piles)))] if "[" in head else permutations(range(len(piles)), len(chosen_names))
        )
        for chosen in choices:
            names = words_of(piles) | {
                name: piles[pile] for name, pile in zip(chosen_names, chosen, strict=True)
            }
            variables, conditions = [], []
            for step in tail:
                if loop := re.fullmatch(r"for (\w) in (.*)", step):
                    variables.append(z3.FreshInt())
                    names[loop[1]] = variables[-1]
                    step = "if " + (loop[2].replace("..", f" <= {loop[1]} <= ") if ".." in step else step[4:])
                conditions.append(read(step[3:], names))
            for alternative in alternatives:
                sizes = dict(zip(chosen, read(alternative, names), strict=True))
                after = [sizes.get(place, pile) for place, pile in enumerate(piles)]
                differs = z3.Or([old != new for old, new in zip(piles, after, strict=True)])
                yield variables, z3.And(*conditions, differs, *(size >= 0 for size in after)), after


def is_kernel(request: dict[str, Any], losing: str) -> bool:
    piles = z3.IntVector("pile", request["pile_count"])
    within = request.get("where", "0 == 0")
    all_moves = list(moves(request["ruleset"], piles))

    def some_move(condition: str) -> Any:
        each = [(loops, z3.And(is_move, holds(condition, after))) for loops, is_move, after in all_moves]
        return z3.Or([z3.Exists(loops, wanted) if loops else wanted for loops, wanted in each])

    has_move = some_move("0 == 0") if request["convention"] == "misere" else True
    loses = z3.And(has_move, z3.Not(some_move(losing)))
    # A formula for some starts is confirmed only if play stays among them.
    fails = z3.Or(holds(losing, piles) != loses, some_move(f"not ({within})"))
    for tactic in ["default", "qsat"]:
        solver = z3.Tactic(tactic).solver()
        solver.set(timeout=20_000)
        solver.add(*(pile >= 0 for pile in piles), holds(within, piles), fails)
        if (result := solver.check()) != z3.unknown:
            return bool(result == z3.unsat)
    raise TimeoutError(request["ruleset"])


confirmed = 0
with service() as running:
    for line in (Path(__file__).parent.parent / "tests/data/formulas.jsonl").read_text().splitlines():
        case = json.loads(line)
        request, splits = case["request"], re.search(r"\bn -> [^;]*,", case["request"]["ruleset"])
        if case["reach"] != "proof" or splits or NOT_LINEAR.search(request["ruleset"]):
            continue
        reply = json.load(urllib.request.urlopen(f"{running.url}/v1/formula", json.dumps(request).encode()))
        if reply["proved"] and reply["losing"] and not NOT_LINEAR.search(reply["losing"]):
            assert is_kernel(request, reply["losing"]), case["name"]
            assert not is_kernel(request, f"({reply['losing']}) and total < 1000 or total == 1001"), case[
                "name"
            ]
            confirmed += 1
assert confirmed >= LEAST_CONFIRMED, confirmed
print(f"z3 confirmed {confirmed} formulas, and refused a changed copy of each.")
