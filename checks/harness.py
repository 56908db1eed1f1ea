"""Starts the service on a free loopback port.

As a program, runs a command beside it, with {url} standing for its address.
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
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
def service(*flags: str) -> Iterator[Service]:
    """With request logs off."""
    command = [os.environ["BACHET_BINARY"], "--port", "0", "--log-format", "json", *flags]
    variables = {"RUST_LOG": "bachet=info,bachet::http::observe=off"}
    with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield Service(process, json.loads(process.stdout.readline())["url"])
        finally:
            process.kill()


if __name__ == "__main__":
    with service() as running:
        sys.exit(subprocess.call([word.replace("{url}", running.url) for word in sys.argv[1:]]))
