"""The heaviest requests within the limits, and published periods that need `--effort`."""

import json
import random
import time
import urllib.request
from typing import Any
from urllib.parse import quote

from harness import service

TAKES = ",".join(str(take) for take in random.Random(1).sample(range(1, 10**5), 1000))
SEARCH = "/v1/analyze?method=graph"
HEAVIEST = {
    "squares to 4 × 10^6": "/v1/analyze?takes=squares&piles=4000000",
    "primes to 10^7": "/v1/analyze?takes=primes&piles=10000000",
    "1,000 takes below 10^5, to 10^7": f"/v1/analyze?takes={TAKES}&piles=10000000",
    "Grundy's game to 2^20": "/v1/analyze?ruleset=grundy&piles=1048576",
    "0.6 to 2^20": "/v1/analyze?ruleset=0.6&piles=1048576",
    "a game of runs on 9,997,310": "/v1/analyze?piles=9997310&ruleset="
    + quote("-k for k in 1..sqrt(n); win if total == 0"),
    "a search of 2.5 × 10^6 positions": f"{SEARCH}&ruleset=-1;win+if+total=0&piles=2500000",
    "a search of 2.2 × 10^8 moves": f"{SEARCH}&ruleset=-k+for+k+in+1..n;win+if+total=0&piles=20975",
    "a search of 2 × 10^6 ways to split 65": f"{SEARCH}&piles=65&ruleset="
    + quote("n -> k, n-k for k in 1..n/2; win if count(1) >= 70"),
    "a search of 2 × 10^8 moves between positions far apart": f"{SEARCH}&piles=720000,720000&ruleset="
    + quote("-1000*k for k in 1..n/1000; win if total == 0"),
}
# As published.
PERIODS = {"0.376": {"start": 2_268_248, "length": 4}, "0.354": {"start": 10_061_916, "length": 1_180}}


def timed(name: str, url: str) -> Any:
    started = time.monotonic()
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as reply:
        answer = json.load(reply)
    print(f"| {name} | {time.monotonic() - started:.1f} s |", flush=True)
    return answer


if __name__ == "__main__":
    print("| request | time |\n|---|---|")
    with service() as running:
        for name, target in HEAVIEST.items():
            assert timed(name, running.url + target)["status"] in ("win", "loss")
    with service("--effort", "100") as running:
        for code, period in PERIODS.items():
            table = timed(
                f"{code} to its proof, with `--effort 100`", f"{running.url}/v1/table?ruleset={code}"
            )
            assert table["period"] == period, table["period"]
