"""The answer file, opened from disk with no network."""

import json
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from playwright.sync_api import Locator, Page, expect
from visit import Visit

NAMES = ["Ёлка, Анна", "</script><b>=1+1", "Chi", "Chi"]
MOST_BYTES = 200_000


def everything() -> Any:
    """Every kind of question, with every part."""
    order = json.loads(Path("tests/data/homework-of-everything.json").read_text())
    return order | {"pupils": NAMES}


def fetch(visit: Visit, order: Any, options: str) -> bytes:
    language = visit.page.locator("html").get_attribute("lang")
    reply = visit.page.request.post(
        urljoin(visit.page.url, f"v1/homework?lang={language}&{options}"), data=order
    )
    assert reply.ok, reply.text()
    return reply.body()


@contextmanager
def opened(visit: Visit, content: bytes, has_scripts: bool = True) -> Iterator[Page]:
    browser = visit.page.context.browser
    assert browser
    with (
        tempfile.TemporaryDirectory() as folder,
        browser.new_context(
            viewport={"width": 360, "height": 700}, offline=True, java_script_enabled=has_scripts
        ) as context,
    ):
        file = Path(folder, "homework.html")
        file.write_bytes(content)
        page = context.new_page()
        faults: list[object] = []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        page.goto(file.as_uri())
        yield page
        assert not faults, faults


def fill(blank: Locator, right: str, none: str) -> None:
    """Puts an answer, as the key writes it, into whatever boxes the blank has."""
    boxes = blank.locator("[inputmode]")
    if right == none:
        blank.get_by_label(none, exact=True).check()
    elif blank.locator("textarea").count():
        blank.locator("textarea").fill(right)
    elif not boxes.count():
        for choice in right.split("; "):
            blank.get_by_label(choice.strip("()"), exact=True).check()
    elif not blank.locator(".hint").count():
        for place, number in enumerate(re.findall(r"\d+", right)):
            boxes.nth(place).fill(number)
    else:
        for place, item in enumerate(right.split("; ")):
            row, numbers = blank.locator(".row").nth(place), re.findall(r"\d+", item)
            if row.locator("select:visible").count():
                row.locator("select").select_option(numbers.pop())
            for pile, number in enumerate(numbers):
                row.locator("input").nth(pile).fill(number)


def every_kind(visit: Visit) -> None:
    order = everything()
    content = fetch(visit, order, "format=page&key=true")
    assert content == fetch(visit, order, "format=page") and order["seed"].encode() not in content
    pupil, none = {"en": (1, "none"), "ru": (0, "нет")}[str(visit.page.locator("html").get_attribute("lang"))]
    with opened(visit, fetch(visit, order, "format=html&key=true")) as key:
        answers = key.locator("section").nth(pupil).locator(".blank b").all_inner_texts()

    with opened(visit, content) as page:
        names = page.get_by_label(visit.say("your-name"))
        expect(names.locator("option")).to_contain_text(["", *NAMES])
        assert len(set(names.locator("option").all_inner_texts())) == 1 + len(NAMES)
        names.select_option(index=pupil + 1)
        for blank, right in zip(page.locator(".blank").all(), answers, strict=True):
            fill(blank, right, none)
        page.reload()
        names.select_option(index=pupil + 1)
        page.get_by_role("button", name=visit.say("get-code")).click()
        code = page.locator(".to-copy").input_value()
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

        page.locator("[inputmode]:enabled").first.fill("1,2")
        page.get_by_role("button", name=visit.say("get-code")).click()
        expect(page.locator(".to-copy")).to_have_count(0)

    [result] = visit.reply("homework/mark", homework=order, hand_ins=code)["results"]
    assert result["name"] == NAMES[pupil]
    questions = visit.reply("homework", **order)["pupils"][pupil]["questions"]
    for question, mark in zip(questions, result["questions"], strict=True):
        assert not question["ask"] or mark["score"] == 1, (question["question"], mark)


def same_paper(visit: Visit) -> None:
    """The file, the link's page with the network cut, and the route all hand in one and the same paper."""
    order = {"seed": "s", "pupils": NAMES[:1], "questions": [{"m": 3}, {"text": "Why?"}]}
    link = visit.reply("homework", **order)["pupils"][0]["link"]
    reason = "Потому что 🙂 " * 40
    with opened(visit, fetch(visit, order, "format=page")) as page:
        page.get_by_label(visit.say("your-name")).select_option(index=1)
        page.locator("[inputmode]").fill("2")
        page.locator("textarea").fill(reason)
        page.get_by_role("button", name=visit.say("get-code")).click()
        of_the_file = page.locator(".to-copy").input_value()

    visit.page.goto(urljoin(visit.page.url, link))
    expect(visit.page.locator("section input")).to_have_count(2)
    visit.settle()
    with visit.offline():
        visit.page.locator("section input").last.fill("2")
        visit.page.locator("textarea").fill(reason)
        visit.shows("section:last-of-type", visit.say("no-readings"))
        visit.button("get-code").click()
        of_the_link = visit.page.locator(".to-copy").input_value()
    visit.page.once("dialog", lambda dialog: dialog.accept())
    visit.button("erase-answers").click()

    of_the_route = visit.reply("homework/answer", link=link, answers=[{"move": "2"}, {"text": reason}])[
        "hand_in"
    ]
    papers = {
        visit.reply("homework/mark", homework=order, hand_ins=code)["results"][0]["paper"]
        for code in (of_the_file, of_the_link, of_the_route)
    }
    assert len(papers) == 1 and of_the_file != of_the_route, papers


def size_and_viewers(visit: Visit) -> None:
    order = everything()
    content = fetch(visit, order | {"pupils": 30, "questions": order["questions"][:10]}, "format=page")
    print(f"The answer file of 30 pupils and 10 questions is {len(content) / 1000:.0f} kB.")
    assert len(content) < MOST_BYTES
    with opened(visit, content, has_scripts=False) as page:
        expect(page.locator(".notice")).to_contain_text("Firefox")

    visit.open("homework", piles=20, m=3)
    expect(visit.page.locator(".way").first.get_by_role("button")).to_have_text(visit.say("file-answer"))
    with opened(visit, visit.download("file-answer").read_bytes()) as page:
        expect(page.get_by_label(visit.say("your-name"))).to_be_visible()
        expect(page.locator(".notice")).to_have_count(0)


def at_an_address_that_pupils_reach(visit: Visit) -> None:
    """The browser takes this name for the loopback address. As in a classroom, it is plain http."""
    with visit.page.context.new_page() as page:
        teacher = Visit(page, visit.words, visit.look)
        page.goto(visit.page.url.split("#")[0].replace("127.0.0.1", "school.test"))
        teacher.follow("view-homework")
        expect(page.locator(".way").first.get_by_role("button")).to_have_text(visit.say("show-links"))
        assert b"<aside>" in teacher.download("file-handouts").read_bytes()
        teacher.button("show-links").click()
        teacher.button("copy").click()
        expect(page.get_by_text(visit.say("copied"))).to_be_visible()


ACTIVITIES = [every_kind, same_paper, size_and_viewers, at_an_address_that_pupils_reach]
