"""Two games, each solved as a contestant would. Prints the seconds that one cold solve takes, and its verdict."""

import sys
import time
from functools import cache


@cache
def doubling(a: int, b: int) -> int:
    """`+1, *2; win if total >= 1500`, as the exam's solutions do it: +k wins in k moves, and -k loses in k."""
    if a + b >= 1500:
        return 0
    return best([doubling(a + 1, b), doubling(a * 2, b), doubling(a, b + 1), doubling(a, b * 2)])


@cache
def one_and_two(a: int, b: int) -> int:
    """`-k for k in 1..n; a, b -> a-k, b-2*k for k in 1..a`"""
    left = [one_and_two(x, b) for x in range(a)] + [one_and_two(a, y) for y in range(b)]
    left += [one_and_two(a - k, b - 2 * k) for k in range(1, min(a, b // 2) + 1)]
    left += [one_and_two(a - 2 * k, b - k) for k in range(1, min(b, a // 2) + 1)]
    return best(left) if left else 0


def best(left: list[int]) -> int:
    losses = [value for value in left if value <= 0]
    return 1 - max(losses) if losses else -1 - max(left)


if __name__ == "__main__":
    sys.setrecursionlimit(10_000)
    started = time.perf_counter()
    verdict = doubling(1, 1) if sys.argv[1] == "doubling" else one_and_two(250, 250)
    print(time.perf_counter() - started, verdict)
