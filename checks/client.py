"""Plays the practice app of examples/client as a pupil who asks for a hint, mistypes, and fails the last level."""

import re
import subprocess
from functools import cache

from harness import service

TAKES = (1, 3, 4)


@cache
def outcome(size: int) -> tuple[bool, int]:
    """Whether the player to move wins, and in how many moves of both players."""
    after = [outcome(size - take) for take in TAKES if take <= size]
    to_losses = [length for wins, length in after if not wins]
    if to_losses:
        return True, min(to_losses) + 1
    return False, max((length + 1 for _, length in after), default=0)


with (
    service() as running,
    subprocess.Popen(
        ["node", "examples/client/dist/practice.js", running.url, "seed"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as app,
):
    assert app.stdin and app.stdout
    lengths, said = [], ""
    for line in app.stdout:
        said += line
        if found := re.match(r"A pile has (\d+)", line):
            size = int(found[1])
            lengths.append(outcome(size)[1])
            winning = next(take for take in TAKES if take <= size and not outcome(size - take)[0])
            print("?", "eh", winning if len(lengths) < 4 else "none", sep="\n", file=app.stdin, flush=True)

assert lengths == [1, 3, 5, 7], lengths
assert said.count("Hint: ") == said.count("Solution:") == said.count("could not be read") == 4, said
assert said.endswith("Your mark: 3 of 4\n") and app.returncode == 0, said
print("The practice app gives four levels, hints, solutions and the mark.")
