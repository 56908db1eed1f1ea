"""The page in Russian and in Vietnamese."""

import re
from collections.abc import Callable, Mapping

from playwright.sync_api import expect
from visit import Visit

# No Russian or Vietnamese sentence has one of these, and hardly an English one lacks them all.
ENGLISH = re.compile(r"\b(the|must|is|has|of|cannot|please|this|you|with|write)\b", re.IGNORECASE)
BAD_INPUT = ["", "?!", "-1", "9" * 30, "1,000", "9..1", "x->"]
VIEWS: list[tuple[str, Mapping[str, object]]] = [
    ("play", {"piles": "100,7"}),
    ("play", {"piles": 100, "ruleset": "fibonacci_nim"}),
    ("own", {"piles": 9, "m": 3}),
    ("own", {"piles": 9, "takes": "1,3"}),
    ("own", {"piles": 9, "ruleset": "-1"}),
    *(("understand", {"piles": 9, "m": 3, "show": way}) for way in ("formula", "survey", "arcs")),
    ("homework", {}),
    ("mark", {}),
    ("work", {"d": "cut"}),
]


def no_english(visit: Visit) -> None:
    page, refusals = visit.page, 0
    for view, fields in VIEWS:
        visit.open(view, **fields)
        page.reload()
        expect(page.locator("h1")).to_be_visible()
        if view == "homework":
            for number, kind in enumerate(("own_exam", "graph", "text"), 1):
                visit.button("add-question").click()
                visit.field("question-kind").nth(number).select_option(kind)
            visit.field("field-text").last.fill("?")
        if view == "mark":
            visit.upload("form.csv", b"A,status\nB,?\n")
        visit.settle()
        labels = page.locator(".field:has(input, textarea) > label").all_text_contents()
        for place, label in reversed(list(enumerate(labels))):
            box = page.locator(".field").get_by_label(label, exact=True).nth(labels[:place].count(label))
            for text in [*BAD_INPUT, box.input_value()]:
                page.evaluate("for (const each of document.querySelectorAll('details')) each.open = true")
                box.fill(text)
                if view != "own":
                    box.evaluate("box => box.form?.requestSubmit()")
                visit.settle()
                refusals += page.locator(".problem").count()
                lines = page.locator("body").inner_text().splitlines()
                assert not any(map(ENGLISH.search, lines)), (view, text, list(filter(ENGLISH.search, lines)))
        assert not ENGLISH.search(page.locator("body").inner_text()), view
    assert refusals > 100, refusals


def switch_language(visit: Visit) -> None:
    page = visit.page
    visit.open("play", piles=5, m=3)
    visit.open("play", piles=6, m=3)
    page.get_by_label(visit.say("language")).select_option("vi")
    ways: list[Callable[[], object]] = [
        page.reload,
        page.go_back,
        lambda: page.goto(page.url.split("#")[0]),
        page.reload,
    ]
    for go_on in ways:
        visit.shows(".lead", "Mỗi lượt bốc")
        expect(page.get_by_role("heading", name="Đến lượt bạn")).to_be_visible()
        go_on()
