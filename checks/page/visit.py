"""One person at the page, in whichever language it speaks."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlencode, urljoin

from playwright.sync_api import Locator, Page, Route, expect


@dataclass
class Visit:
    page: Page
    words: dict[str, str]
    look: Callable[[str], None]

    def say(self, word: str, **values: object) -> str:
        return self.words[f"page-{word}"].format(**values)

    def field(self, word: str) -> Locator:
        return self.page.locator(".field").get_by_label(self.say(word), exact=True)

    def button(self, word: str, **values: object) -> Locator:
        return self.page.get_by_role("button", name=self.say(word, **values), exact=True)

    def reply(self, route: str, **fields: object) -> Any:
        """What the service tells any app, in the language of the page."""
        language = self.page.locator("html").get_attribute("lang")
        return self.page.request.post(
            urljoin(self.page.url, f"v1/{route}?lang={language}"), data=fields
        ).json()

    def move(self, index: int, **position: object) -> Locator:
        """The button of one of the legal moves, which has the service's words for it."""
        says = self.reply("moves", **position)["moves"][index]["says"]
        return self.page.get_by_role("button", name=says, exact=True)

    def take(self, count: int) -> Locator:
        return self.move(count - 1, piles=20, m=3)

    def follow(self, word: str) -> None:
        self.page.get_by_role("navigation").get_by_role("link", name=self.say(word), exact=True).click()

    def open(self, view: str, **fields: object) -> None:
        self.page.goto(f"{self.page.url.split('#')[0]}#{view}?{urlencode(fields)}")

    def settle(self) -> None:
        self.page.wait_for_timeout(50)
        expect(self.page.locator("[aria-busy=true]")).to_have_count(0)

    def shows(self, selector: str, text: str) -> None:
        expect(self.page.locator(selector).first).to_contain_text(text)

    def has_piles(self, *sizes: object) -> None:
        expect(self.page.locator(".size b")).to_have_text([str(size) for size in sizes])
        self.settle()

    def download(self, word: str) -> Path:
        with self.page.expect_download() as started:
            self.button(word).click()
        return Path(started.value.path())

    def upload(self, name: str, content: bytes, chooser: str = ".drop") -> None:
        self.page.locator(f"{chooser} input").set_input_files(
            {"name": name, "mimeType": "", "buffer": content}
        )

    def open_homework(self, saved: bytes) -> None:
        self.upload("7b.json", saved, ".button:has([accept='.json'])")

    @contextmanager
    def holding(self, route: str) -> Iterator[list[Route]]:
        """Requests to this route wait until the block ends."""
        held: list[Route] = []
        self.page.route(f"**/v1/{route}", lambda request: held.append(request))
        yield held
        self.page.unroute(f"**/v1/{route}")

    @contextmanager
    def offline(self) -> Iterator[None]:
        self.page.context.set_offline(True)
        yield
        self.page.context.set_offline(False)
