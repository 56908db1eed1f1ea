"""Has Graphviz draw the service's DOT, and checks that every name is drawn unchanged."""

import json
import subprocess
import urllib.request
from itertools import pairwise

from harness import service

NAMES = [
    "<script>",
    'a"b\\',
    "a&b",
    "&amp;",
    "Привет",
    "\\N",
    "node",
    "a -> b",
    "{x|y}",
    '"];',
    "a\\\\",
    "x\ny",
]

with service() as running:
    body = json.dumps({"arcs": list(pairwise(NAMES))}).encode()
    dot = urllib.request.urlopen(f"{running.url}/v1/kernel?format=dot", body).read()

graph = json.loads(subprocess.run(["dot", "-Tjson"], input=dot, capture_output=True, check=True).stdout)
# The last line of a vertex is its caption.
drawn = [
    "\n".join([op["text"] for op in vertex["_ldraw_"] if "text" in op][:-1]) for vertex in graph["objects"]
]
assert drawn == NAMES, drawn
assert len(graph["edges"]) == len(NAMES) - 1
print(f"Graphviz drew all {len(NAMES)} names unchanged.")
