"""Runs deploy/nginx.conf in front of two replicas, and stops one of them under load."""

import json
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path

from harness import Service, service

SECONDS = 6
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
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # Started as root, nginx runs its workers as nobody.
        folder.chmod(0o755)
        shutil.copy(Path(__file__).parent.parent / "deploy/nginx.conf", folder)
        (folder / "listen.conf").write_text(f"listen 127.0.0.1:{port};")
        (folder / "replicas.conf").write_text("".join(f"server 127.0.0.1:{each.port};" for each in replicas))
        with subprocess.Popen(["nginx", "-p", name, "-c", f"{name}/nginx.conf", "-e", "stderr"]) as process:
            try:
                while not (folder / "nginx.pid").exists():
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


def stop_one_under_load(stop: signal.Signals) -> None:
    with service() as first, service() as second, nginx([first, second]) as port:
        expected = [call(first.port, *request) for request in REQUESTS]
        assert all(status == 200 for status, _ in expected)
        assert [call(second.port, *request) for request in REQUESTS] == expected, "the replicas differ"

        with ThreadPoolExecutor(CLIENTS) as pool:
            clients = [pool.submit(load, port, expected) for _ in range(CLIENTS)]
            time.sleep(SECONDS / 2)
            assert (
                b'bachet_requests_total{route="/v1/play",status="200"} 1\n'
                not in call(first.port, "/metrics")[1]
            )
            first.process.send_signal(stop)
            outcomes = sum((client.result() for client in clients), Counter[str]())
        print(f"{stop.name} to one of two replicas: {dict(outcomes)}")
        assert first.process.poll() is not None and not outcomes["failed"]

        assert json.loads(call(port, "/v1/analyze", " " * 9_000_000)[1])["code"] == "body_too_large"
        second.process.kill()
        second.process.wait()
        status, body = call(port, "/healthz")
        assert (status, json.loads(body)["code"]) == (503, "busy")


stop_one_under_load(signal.SIGTERM)
stop_one_under_load(signal.SIGKILL)
