"""Starts the service on a free loopback port.

As a program, runs a command beside it, with {url} standing for its address.
"""

import json
import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


@dataclass
class Service:
    process: subprocess.Popen[str]
    url: str

    @property
    def port(self) -> int:
        return int(self.url.rsplit(":", 1)[1])

    def megabytes(self, field: str) -> float:
        """VmRSS for the memory now, VmHWM for its peak."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split(f"{field}:")[1].split()[0]) * 1024 / 1e6


@contextmanager
def service(*flags: str, port: int = 0, binary: str = "") -> Iterator[Service]:
    """With request logs off."""
    command = [binary or os.environ["BACHET_BINARY"], "--port", str(port), "--log-format", "json", *flags]
    variables = {"RUST_LOG": "bachet=info,bachet::http::observe=off"}
    with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield Service(process, json.loads(process.stdout.readline())["url"])
        finally:
            process.kill()


@contextmanager
def behind_prefix(running: Service, prefix: str) -> Iterator[str]:
    """The URL of a proxy that serves it under this path alone, and rewrites nothing."""

    class Proxy(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            if not self.path.startswith(prefix):
                return self.send_error(404)
            body = self.rfile.read(int(self.headers.get("content-length", 0)))
            with closing(HTTPConnection("127.0.0.1", running.port)) as upstream, suppress(ConnectionError):
                upstream.request(self.command, self.path[len(prefix) - 1 :], body, dict(self.headers))
                reply = upstream.getresponse()
                self.send_response_only(reply.status)
                for header in reply.getheaders():
                    self.send_header(*header)
                self.end_headers()
                self.wfile.write(reply.read())

        do_POST = do_GET

    ThreadingHTTPServer.request_queue_size = 128
    with ThreadingHTTPServer(("127.0.0.1", 0), Proxy) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{proxy.server_port}{prefix}"
        proxy.shutdown()


if __name__ == "__main__":
    with service() as running:
        sys.exit(subprocess.call([word.replace("{url}", running.url) for word in sys.argv[1:]]))
