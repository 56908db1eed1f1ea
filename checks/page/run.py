"""Drives the page in Chromium through all that people do with it, at two sizes, behind a path prefix.

Any console error, outside request, sideways scrolling or serious axe-core finding fails it.
With a folder as its argument, it saves a screenshot of every view there.
"""

import re
import shutil
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

import answer_file
import final_marks
import languages
import mishaps
import playing
import tapping
import teaching
import understanding
from harness import behind_prefix, service
from playwright.sync_api import Browser, ConsoleMessage, Response, ViewportSize, expect, sync_playwright
from visit import Visit

SIZES: dict[str, ViewportSize] = {
    "desktop": {"width": 1200, "height": 800},
    "phone": {"width": 360, "height": 700},
}
AXE = Path("web/node_modules/axe-core/axe.min.js").read_text()
FIRST_LOAD_BYTES = 80_000
SHOTS = Path(sys.argv[1]) if len(sys.argv) > 1 else None


def run(
    browser: Browser,
    url: str,
    size: str,
    language: str,
    is_dark: bool,
    activities: Sequence[Callable[..., None]],
) -> None:
    context = browser.new_context(
        viewport=SIZES[size], locale=language, color_scheme="dark" if is_dark else "light"
    )
    page = context.new_page()
    faults: list[str] = []
    loaded: list[Response] = []

    def on_console(message: ConsoleMessage) -> None:
        # Chromium itself reports each refusal by the service, and each request while the network is cut.
        is_refusal = "/v1/" in message.location["url"] and re.search("status of 4(00|22)", message.text)
        if message.type in ("error", "warning") and not is_refusal and "DISCONNECTED" not in message.text:
            faults.append(message.text)

    def look(view: str) -> None:
        expect(page.locator("[aria-busy=true]")).to_have_count(0)
        page.evaluate("Promise.all([...document.images].map(image => image.decode()))")
        page.evaluate(AXE)
        findings = page.evaluate("axe.run()")["violations"]
        serious = [
            (each["id"], each["nodes"][0]["html"])
            for each in findings
            if each["impact"] in ("serious", "critical")
        ]
        assert not serious, (view, serious)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), f"{view} scrolls sideways"
        if SHOTS:
            page.screenshot(path=SHOTS / f"{size}-{language}-{view}.png", full_page=True)

    page.on("console", on_console)
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("response", lambda response: loaded.append(response))
    page.on(
        "request",
        lambda request: (
            None
            if request.url.removeprefix("blob:").startswith(url.removesuffix("nim/"))
            else faults.append(request.url)
        ),
    )
    page.goto(url)
    expect(page.locator("button.stick")).to_have_count(3)
    expect(page.locator("html")).to_have_attribute("lang", language[:2])
    page.wait_for_load_state("networkidle")
    first_load = sum(int(response.headers.get("content-length", 0)) for response in loaded)
    assert page.url == f"{url}app" and first_load < FIRST_LOAD_BYTES, (page.url, first_load)

    words = context.request.get(f"{url}app/words/{language[:2]}.json").json()["words"]
    for activity in activities:
        activity(Visit(page, words, look))
        assert not faults, (activity.__name__, faults)
    assert not any("Ann" in response.url for response in loaded), "a pupil's name is in an address"
    if teaching.whole_way in activities:
        assert "Ann" not in page.evaluate("JSON.stringify([localStorage, sessionStorage, document.cookie])")
    print(f"{size}, {language}: all activities work; the first load is {first_load / 1000:.0f} kB.")
    context.close()


with service() as running, behind_prefix(running, "/nim/") as prefixed, sync_playwright() as playwright:
    expect.set_options(timeout=20_000)
    chromium = playwright.chromium.launch(
        executable_path=shutil.which("chromium"),
        args=["--host-resolver-rules=MAP school.test 127.0.0.1", "--no-proxy-server"],
    )
    everything = [
        *playing.ACTIVITIES,
        *understanding.ACTIVITIES,
        *teaching.ACTIVITIES,
        *final_marks.ACTIVITIES,
        *answer_file.ACTIVITIES,
        *mishaps.ACTIVITIES,
        languages.switch_language,
    ]
    run(chromium, prefixed, "desktop", "en-GB", False, everything)
    run(chromium, prefixed, "phone", "ru-RU", True, everything)
    run(chromium, prefixed, "phone", "en-GB", False, tapping.ACTIVITIES)
    for language in ("ru-RU", "vi-VN"):
        run(chromium, prefixed, "desktop", language, False, [languages.no_english, mishaps.narrow_screen])
    if SHOTS:
        run(chromium, prefixed, "desktop", "ru-RU", True, everything)
        run(chromium, prefixed, "phone", "vi-VN", False, everything)
