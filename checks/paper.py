"""Prints a homework with Chromium, counts its pages, and has zbar read the QR codes from them."""

import json
import random
import shutil
import subprocess
import tempfile
from pathlib import Path
from urllib.request import urlopen

from harness import service
from playwright.sync_api import sync_playwright

BASE_URL = "https://school.example.org/nim/"
QUESTIONS: list[dict[str, object]] = [
    {"m": 3, "min_size": 10, "max_size": 40},
    {"pile_count": 3, "max_size": 15, "ask": ["status", "nim_sum", "move"]},
    {"ruleset": "kayles", "min_size": 5, "max_size": 35},
    {"exam": "two_piles"},
]
NAMES = [f"Александра Константинова {number}" for number in range(30)]
# It makes a link that is almost too long.
NOISE = "".join(random.Random(1).choices("abcdefghijklmnopqrstuvwxyz ", k=560))

with service() as running, sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
    page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()

    def ask(**order: object) -> str:
        body = json.dumps({"seed": "paper", "lang": "ru", "base_url": BASE_URL, **order}).encode()
        with urlopen(f"{running.url}/v1/homework", body) as reply:
            return str(reply.read().decode())

    def printed(name: str, **order: object) -> list[Path]:
        """As a picture of each page, with the grain of a phone's camera."""
        page.set_content(ask(format="html", **order))
        page.pdf(path=f"{folder}/{name}.pdf", format="A4")
        subprocess.run(
            ["pdftoppm", "-r", "200", "-gray", "-png", f"{name}.pdf", name], cwd=folder, check=True
        )
        return sorted(Path(folder).glob(f"{name}-*.png"))

    for count in (1, 2, 3, 4, 6, 10):
        assert (
            len(
                printed(
                    f"key{count}", pupils=NAMES, questions=(QUESTIONS * 3)[:count], key=True, solutions=False
                )
            )
            == 1
        ), count
    for name, questions in (("usual", QUESTIONS), ("long", [{"text": NOISE}])):
        links = [
            BASE_URL + pupil["link"]
            for pupil in json.loads(ask(pupils=NAMES[:3], questions=questions))["pupils"]
        ]
        pages = printed(name, pupils=NAMES[:3], questions=questions)
        read = subprocess.run(
            ["zbarimg", "--quiet", "--raw", "--nodbus", *pages], capture_output=True, text=True, check=False
        )
        assert read.stdout.split() == links, (name, read)
        print(f"zbar reads links of {len(links[0])} characters from {len(pages)} pages.")
