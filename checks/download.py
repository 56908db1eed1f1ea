"""Unpacks the Linux download in an empty folder, and starts it as a teacher would. Its argument is the archive."""

import re
import socket
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import urlopen

NEWEST_GLIBC = (2, 17)

with tempfile.TemporaryDirectory(prefix="with a space ") as scratch:
    subprocess.run(["tar", "-xzf", sys.argv[1], "-C", scratch], check=True)
    [folder] = Path(scratch).iterdir()
    assert {"LICENSE-MIT", "LICENSE-APACHE"} < {file.name for file in folder.iterdir()}
    others = (folder / "LICENSES-OF-OTHERS.txt").read_text()
    assert all(f"\n{name}" in others for name in ("actix-web ", "moka ", "preact\n"))
    needed = re.findall(rb"GLIBC_(\d+)\.(\d+)", (folder / "bachet").read_bytes())
    assert max((int(major), int(minor)) for major, minor in needed) <= NEWEST_GLIBC

    # In place of a browser, this hands the address over through a pipe.
    opened = Path(scratch, "opened")
    subprocess.run(["mkfifo", opened], check=True)
    browser = Path(scratch, "xdg-open")
    browser.write_text(f'#!/bin/sh\necho "$1" >"{opened}"\n')
    browser.chmod(0o755)
    launcher = folder / "start-bachet.sh"

    with socket.create_server(("127.0.0.1", 0)) as other_program:
        variables = {"PATH": f"{scratch}:/usr/bin:/bin", "BACHET_PORT": str(other_program.getsockname()[1])}
        refused = subprocess.run(
            [launcher], env=variables, cwd="/", capture_output=True, text=True, check=False
        )
        assert refused.returncode == 1 and "choose another port" in refused.stderr, refused

    with subprocess.Popen([launcher], env=variables, cwd="/") as first:
        try:
            page = opened.read_text().strip()
            with urlopen(page) as html, urlopen(f"{page}/main.js") as script:
                assert b"<title>bachet" in html.read() and b"render(" in script.read()
            with subprocess.Popen([launcher], env=variables) as second:
                assert opened.read_text().strip() == page
            assert second.returncode == 0
        finally:
            first.terminate()
print(f"{Path(sys.argv[1]).name} serves the page, and needs no glibc newer than 2.17.")
