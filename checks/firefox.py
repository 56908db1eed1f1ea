"""The pupil's way in Firefox: the link and the answer file, each as far as a code that earns full marks."""

import json
import re
import shutil
import socket
import sys
import tempfile
from pathlib import Path
from typing import Any
from urllib.request import urlopen

from harness import service
from marionette_driver import By  # type: ignore[import-untyped]
from marionette_driver.marionette import Marionette  # type: ignore[import-untyped]

ORDER = {"seed": "fox", "pupils": ["Ann", "Boris"], "questions": [{"m": 3, "status": "win"}]}


def post(url: str, body: object) -> Any:
    with urlopen(url, json.dumps(body).encode()) as reply:
        return reply.read()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return int(server.getsockname()[1])


def find(browser: Any, selector: str) -> Any:
    return browser.find_element(By.CSS_SELECTOR, selector)


def winning_take(browser: Any) -> str:
    """With takes of up to 3, the winner leaves a multiple of 4."""
    return str(int(re.findall(r"\d+", find(browser, ".wrapped").text)[0]) % 4)


def code(browser: Any) -> str:
    find(browser, "button.primary").click()
    return str(find(browser, ".to-copy").get_property("value"))


with service() as running, tempfile.TemporaryDirectory() as folder:
    link = json.loads(post(f"{running.url}/v1/homework", ORDER))["pupils"][0]["link"]
    file = Path(folder, "homework.html")
    file.write_bytes(post(f"{running.url}/v1/homework?format=page", ORDER))

    binary = shutil.which("firefox-esr") or shutil.which("firefox")
    firefox = Marionette(bin=binary, headless=True, port=free_port(), gecko_log=f"{folder}/log")
    try:
        version = firefox.start_session()["browserVersion"]
        firefox.timeout.implicit = 20
        firefox.navigate(f"{running.url}/{link}")
        take = winning_take(firefox)
        for box, text in zip(
            firefox.find_elements(By.CSS_SELECTOR, "section input"), ["win", take], strict=True
        ):
            box.send_keys(text)
        firefox.refresh()
        codes = [code(firefox)]

        firefox.navigate(file.as_uri())
        find(firefox, "option[value='1']").click()
        find(firefox, "[value=win]").click()
        find(firefox, "[inputmode]").send_keys(winning_take(firefox))
        codes.append(code(firefox))
    finally:
        firefox.cleanup()

    marks = json.loads(
        post(f"{running.url}/v1/homework/mark", {"homework": ORDER, "hand_ins": " ".join(codes)})
    )
    assert [(result["name"], result["score"]) for result in marks["results"]] == [("Ann", 1), ("Boris", 1)], (
        marks
    )
    print(f"Firefox {version}: the link and the answer file both give a code with full marks.")

# The driver's profiles try to clean up once more as Python shuts down, and print their failure.
sys.unraisablehook = lambda _: None
