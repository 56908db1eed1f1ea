"""Measures the running service: requests a second, and what heavy callers do to a cheap one."""

import itertools
import json
import multiprocessing
import os
import random
import re
import resource
import socket
import statistics
import subprocess
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import cache

from harness import service

SIMPLEST = "/v1/analyze?piles=20&m=3"
CHEAP = "/v1/analyze?piles=3,7,13"
TARGETS = [
    "/healthz",
    CHEAP,
    f"{CHEAP}&m=3",
    "/v1/analyze?piles=1000000000000000000&takes=2,5,7",
    "/v1/analyze?piles=10,20,30&takes=2,5,7",
]
ROUNDS = 5
CONNECTIONS = 64
FLOOD_SECONDS = 40
PATIENCE_SECONDS = 2


def rate_of(url: str, seconds: int) -> float:
    report = subprocess.check_output(["wrk", "-t1", "-c32", f"-d{seconds}s", url], text=True)
    assert "Non-2xx" not in report, report
    return float(re.findall(r"Requests/sec:\s*(\S+)", report)[0])


def beside(baseline: str) -> None:
    print("\n| request | share of the baseline's rate |\n|---|---|")
    with service() as own, service(binary=baseline) as other:
        for target in [*TARGETS, SIMPLEST, f"{SIMPLEST}&explain=false", f"{CHEAP}&explain=false"]:
            shares = [
                rate_of(own.url + target, 1) / rate_of(other.url + target, 1) for _ in range(3 * ROUNDS)
            ]
            print(f"| `{target}` | {statistics.median(shares):.2f} |")


def throughput() -> None:
    rates: dict[str, list[float]] = {target: [] for target in TARGETS}
    with service() as running:
        for _, target in itertools.product(range(ROUNDS), TARGETS):
            rates[target].append(rate_of(running.url + target, 2))
    print("\n| request | a second | share of /healthz | least and greatest |\n|---|---|---|---|")
    for target, rate in rates.items():
        shares = [own / base for own, base in zip(rate, rates["/healthz"], strict=True)]
        medians = f"{statistics.median(rate):,.0f} | {statistics.median(shares):.2f}"
        print(f"| `{target}` | {medians} | {min(shares):.2f} to {max(shares):.2f} |")


def get(target: str) -> bytes:
    return f"GET {target} HTTP/1.1\r\nHost: x\r\n\r\n".encode()


def post(target: str, body: bytes) -> bytes:
    return f"POST {target} HTTP/1.1\r\nHost: x\r\nContent-Length: {len(body)}\r\n\r\n".encode() + body


@cache
def long_lists() -> tuple[bytes, bytes]:
    piles = [10**13 + pile * 7919 for pile in range(200_000)]
    arcs = [[f"v{arc // 3:07}", f"v{arc * 7919 % 99_999:07}"] for arc in range(299_990)]
    return json.dumps(piles).encode(), json.dumps(arcs).encode()


@cache
def workbook() -> bytes:
    order = {"seed": "s", "pupils": 5000, "key": True, "questions": [{"m": 3, "max_size": 9000}] * 10}
    command = [os.environ["BACHET_BINARY"], "ask", "homework", "format=xlsx", "-"]
    return subprocess.check_output(command, input=json.dumps(order).encode())


def longest_table(index: int) -> bytes:
    takes = ",".join(str(take) for take in [*random.Random(index).sample(range(1, 10**5), 99), 6 * 10**6])
    return get(f"/v1/analyze?piles={10**18}&takes={takes}")


def mixed(index: int) -> bytes:
    """The largest table, game graph, search, octal table, workbook, body and reply in turn."""
    piles, arcs = long_lists()
    batch = {"position": {"piles": [1] * 1001, "m": 1 + index}, "reveal": True}
    kinds: list[Callable[[], bytes]] = [
        lambda: longest_table(index),
        lambda: get(f"/v1/analyze?piles=1,1&ruleset=%2B1,*2;win+if+total%3E={2800 - index % 500}"),
        lambda: get(f"/v1/analyze?piles=1000000&ruleset=0.00{index % 4096:04o}7"),
        lambda: post("/v1/grade/sheet", workbook()),
        lambda: get(f"/v1/analyze?piles=4400&min=2&m={5000 + index}"),
        lambda: post("/v1/analyze", b'{"m": %d, "piles": %b}' % (10**9 + index, piles)),
        lambda: post("/v1/kernel", b'{"vertices": ["%d"], "arcs": %b}' % (index, arcs)),
        lambda: post(
            "/v1/grade/batch",
            json.dumps(batch | {"submissions": [{"answer": {"winning_moves": []}}] * 2000}).encode(),
        ),
    ]
    return kinds[index % len(kinds)]()


def flood(port: int, request: Callable[[int], bytes]) -> Counter[str]:
    """Each connection sends a request, waits a moment for the status, and drops it."""
    long_lists(), workbook()
    indexes, end = itertools.count(), time.monotonic() + FLOOD_SECONDS

    def client(_: int) -> Counter[str]:
        outcomes: Counter[str] = Counter()
        while time.monotonic() < end:
            pause = time.monotonic() + PATIENCE_SECONDS
            with socket.create_connection(("127.0.0.1", port), timeout=PATIENCE_SECONDS) as connection:
                try:
                    connection.sendall(request(next(indexes)))
                    outcomes[connection.recv(12).decode()[9:] or "closed"] += 1
                except TimeoutError:
                    outcomes["dropped unanswered"] += 1
                except ConnectionError:
                    outcomes["reset"] += 1
            time.sleep(max(0, pause - time.monotonic()))
        return outcomes

    with ThreadPoolExecutor(CONNECTIONS) as pool:
        return sum(pool.map(client, range(CONNECTIONS)), Counter[str]())


def median_latency(port: int, seconds: float) -> float:
    times = []
    end = time.monotonic() + seconds
    with socket.create_connection(("127.0.0.1", port)) as connection:
        while (started := time.monotonic()) < end:
            connection.sendall(get(CHEAP))
            assert connection.recv(65536).startswith(b"HTTP/1.1 200")
            times.append(time.monotonic() - started)
            time.sleep(0.005)
    return statistics.median(times)


def overload(name: str, request: Callable[[int], bytes]) -> None:
    with service() as running, ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as apart:
        idle, idle_memory = median_latency(running.port, 3), running.megabytes("VmRSS")
        flooding = apart.submit(flood, running.port, request)
        time.sleep(6)
        loaded = median_latency(running.port, FLOOD_SECONDS - 8)
        outcomes = flooding.result()
        print(
            f"| {name} | {dict(outcomes)} | {idle * 1e6:.0f} µs | {loaded * 1e6:.0f} µs | {loaded / idle:.2f} "
            f"| {idle_memory:.0f} MB | {running.megabytes('VmHWM'):.0f} MB |"
        )
        assert set(outcomes) <= {"200", "422", "503", "dropped unanswered"}


def paused_uploads() -> None:
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with service() as running:
        with ExitStack() as uploads:
            for _ in range(2000):
                upload = uploads.enter_context(socket.create_connection(("127.0.0.1", running.port)))
                with suppress(ConnectionError):
                    upload.sendall(post("/v1/analyze", b" " * 300_000)[:262_000])
            time.sleep(1)
        time.sleep(5)
        print(
            f"\n2,000 paused uploads: a peak of {running.megabytes('VmHWM'):.0f} MB, and {running.megabytes('VmRSS'):.0f} MB after."
        )


if __name__ == "__main__":
    throughput()
    if baseline := os.environ.get("BASELINE"):
        beside(baseline)
    print(
        "\n| flood | replies | idle median | under load | ratio | idle memory | peak memory |"
        + "\n"
        + "|---" * 7
        + "|"
    )
    overload("longest tables", longest_table)
    overload("mixed", mixed)
    paused_uploads()
