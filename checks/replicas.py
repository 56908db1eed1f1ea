"""Runs deploy/nginx.conf in front of two replicas, by the manual's command, and restarts them under load."""

import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection
from pathlib import Path

from harness import Service, service

SECONDS = 16
CLIENTS = 8
REQUESTS: list[tuple[str, str | None]] = [
    ("/v1/analyze?piles=3,7,13", None),
    ("/v1/analyze?piles=300000&takes=squares&lang=ru", None),
    ("/v1/analyze?piles=" + ",".join(["12345"] * 2000), None),
    ("/v1/exercises?seed=a&m=3&format=csv", None),
    ("/v1/play", json.dumps({"position": {"piles": [50, 60]}, "strength": 0, "seed": "s"})),
    ("/v1/kernel?format=svg", json.dumps({"arcs": [[1, 2], [2, 1], [3, 1]]})),
    ("/v1/grade/sheet", "piles,m,status\n20,3,loss\n"),
    ("/v1/analyze", '{"piles": 5}' + " " * 2_000_000),
]


def call(port: int, target: str, body: str | None = None) -> tuple[int, bytes]:
    connection = HTTPConnection("127.0.0.1", port, timeout=30)
    try:
        connection.request("POST" if body else "GET", target, body)
        reply = connection.getresponse()
        return reply.status, reply.read()
    finally:
        connection.close()


@contextmanager
def nginx(replicas: list[Service]) -> Iterator[int]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    root = Path(__file__).parent.parent
    with tempfile.TemporaryDirectory() as name:
        deploy = Path(shutil.copytree(root / "deploy", Path(name) / "deploy"))
        (deploy / "listen.conf").write_text(f"listen 127.0.0.1:{port};")
        addresses = (deploy / "replicas.conf").read_text()
        for number, replica in enumerate(replicas, 1):
            addresses = addresses.replace(f"bachet-{number}:8080", f"127.0.0.1:{replica.port}")
        (deploy / "replicas.conf").write_text(addresses)
        command = next(
            line
            for line in (root / "docs/operations.md").read_text().splitlines()
            if line.startswith("nginx -p")
        )
        with subprocess.Popen(
            ["sh", "-c", f"exec {command}"], cwd=name, env=os.environ | {"TMPDIR": name}
        ) as process:
            try:
                while not list(Path(name).glob("*/nginx.pid")):
                    assert process.poll() is None, "nginx did not start"
                    time.sleep(0.05)
                yield port
            finally:
                process.terminate()


def load(port: int, expected: list[tuple[int, bytes]]) -> Counter[str]:
    outcomes: Counter[str] = Counter()
    end = time.monotonic() + SECONDS
    while time.monotonic() < end:
        for request, reply in zip(REQUESTS, expected, strict=True):
            outcomes["right" if call(port, *request) == reply else "failed"] += 1
    return outcomes


def refusal(port: int, target: str, body: str) -> tuple[str, str | None]:
    connection = HTTPConnection("127.0.0.1", port, timeout=30)
    connection.request("POST", target, body, {"Origin": "https://app.example"})
    reply = connection.getresponse()
    return json.load(reply)["code"], reply.getheader("Access-Control-Allow-Origin")


def restart_both_under_load(stop: signal.Signals) -> None:
    with ExitStack() as stack:
        replicas = [stack.enter_context(service()) for _ in range(2)]
        port = stack.enter_context(nginx(replicas))
        expected = [call(replicas[0].port, *request) for request in REQUESTS]
        assert all(status == 200 for status, _ in expected)
        assert [call(replicas[1].port, *request) for request in REQUESTS] == expected, "the replicas differ"
        with socket.create_connection(("127.0.0.1", port)) as checker:
            checker.sendall(b"GET /healthz HTTP/1.0\r\n\r\n")
            assert checker.recv(12) == b"HTTP/1.1 200", "a health checker that names no host is refused"

        with ThreadPoolExecutor(CLIENTS) as pool:
            clients = [pool.submit(load, port, expected) for _ in range(CLIENTS)]
            for index, replica in enumerate(list(replicas)):
                time.sleep(1)
                replica.process.send_signal(stop)
                replica.process.wait()
                time.sleep(0.5)
                replicas[index] = stack.enter_context(service(port=replica.port))
            assert not any(client.done() for client in clients), "the load ended before the restarts"
            outcomes = sum((client.result() for client in clients), Counter[str]())
        print(f"{stop.name} to both replicas in turn: {dict(outcomes)}")
        assert not outcomes["failed"]

        assert refusal(port, "/v1/analyze", " " * 9_000_000) == ("body_too_large", "*")
        for replica in replicas:
            replica.process.kill()
            replica.process.wait()
        assert refusal(port, "/v1/analyze", "piles=1") == ("busy", "*")


restart_both_under_load(signal.SIGTERM)
restart_both_under_load(signal.SIGKILL)
