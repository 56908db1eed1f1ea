"""From a gradebook's export to final marks, and work that must not be lost on the way."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Locator, expect
from teaching import clear, use_class
from visit import Visit

# Two of its pupils share a name.
EXPORT = Path("tests/data/moodle/gradebook.csv").read_bytes() + b"Anna,Ivanova,S008,,,s8@example.com,-,-,1\n"


@contextmanager
def another_browser(visit: Visit, before_the_page: str = "") -> Iterator[Visit]:
    browser = visit.page.context.browser
    assert browser
    context = browser.new_context(locale=visit.page.evaluate("navigator.language"))
    context.add_init_script(before_the_page)
    page = context.new_page()
    page.goto(visit.page.url.split("#")[0])
    yield Visit(page, visit.words, lambda view: None)
    context.close()


def another_tab(visit: Visit) -> Visit:
    page = visit.page.context.new_page()
    page.goto(visit.page.url)
    return Visit(page, visit.words, lambda view: None)


def links(visit: Visit) -> list[str]:
    visit.settle()
    return [line.split("\t")[1] for line in visit.page.locator(".to-copy").input_value().splitlines()]


def of_pupil(visit: Visit, name: str, word: str) -> Locator:
    return visit.page.get_by_label(f"{name}: {visit.say(word)}", exact=True)


def hand_in(visit: Visit, link: str, status: str = "right", reason: str = "") -> str:
    """With takes of 1 to 3, a multiple of 4 loses. `status` is `right`, `wrong`, or the very text."""
    page = visit.page
    page.goto(link)
    page.reload()
    size = re.search(r"#(\d+)#", page.locator("section .wrapped").first.inner_text())
    assert size
    right, wrong = ("loss", "win") if int(size[1]) % 4 == 0 else ("win", "loss")
    page.locator("section input").fill({"right": right, "wrong": wrong}.get(status, status))
    page.locator("section textarea").fill(reason)
    visit.button("get-code").click()
    return page.locator(".to-copy").input_value()


def set_homework(visit: Visit) -> None:
    page = visit.page
    visit.open("homework", piles=20, m=3)
    clear(visit)
    visit.upload("grades.csv", EXPORT, ".class-file")
    expect(page.locator(".understood tbody tr").first).to_have_text("Zoe AbsentS007s7@example.com")
    visit.look("class-list")
    visit.button("use-as-class").click()
    visit.field("field-status").select_option("win")
    page.get_by_label(visit.say("ask-move"), exact=True).uncheck()
    page.get_by_text(visit.say("own-words")).click()
    visit.field("field-text").fill("There are #{piles}# sticks.")
    visit.button("add-question").click()
    visit.field("question-kind").nth(1).select_option("text")
    visit.field("field-text").last.fill("Why?")
    visit.field("field-points").last.fill("2")
    expect(page.locator(".sample li").last).to_have_text("Why?")


def change_the_class(visit: Visit) -> None:
    """One pupil leaves, one is renamed, and one joins."""
    visit.page.once("dialog", lambda dialog: dialog.accept())
    of_pupil(visit, "Zoe Absent", "remove").click()
    of_pupil(visit, "Omar Haddad", "pupil-name").fill("Umar Hadad")
    visit.field("class-list").focus()
    visit.field("class-list").fill("Late, Lou\tS009\n")
    visit.button("add-to-class").click()
    expect(of_pupil(visit, "Late, Lou", "pupil-id")).to_have_value("S009")


def left_to_decide(visit: Visit, count: int) -> None:
    visit.shows(".queue h2", visit.say("left-to-decide", count=count))
    visit.settle()


def gradebook_to_final_marks(visit: Visit) -> None:
    set_homework(visit)
    visit.button("show-links").click()
    zoe, omar, anna, an, ben, _, _, other_anna = links(visit)
    visit.download("save-homework")
    change_the_class(visit)
    visit.shows("[role=status] .notice", visit.say("saved-file-is-old"))
    now = links(visit)
    assert (now[1], now[6]) == (anna, other_anna), "a link has changed"
    visit.look("class")

    with another_browser(visit) as phone:
        messages = [
            f"Zoe: {hand_in(phone, zoe)}",
            f"Omar: {hand_in(phone, omar, reason='Remainders')}",
            f"Anna: {hand_in(phone, anna)}",
            f"Anna: {hand_in(phone, other_anna, 'wrong')}",
            f"An: {hand_in(phone, an, 'first guy ftw')}",
            f"Ben, corrected: {hand_in(phone, ben)}",
            f"> Ben: {hand_in(phone, ben, 'wrong')}",
            f"Lou: {hand_in(phone, now[7])}",
        ]
    visit.follow("view-mark")
    visit.field("messages").fill("\n".join(messages))
    left_to_decide(visit, 4)
    visit.look("several-papers")
    visit.page.locator(".papers li", has_text="corrected").get_by_text(visit.say("this-counts")).dblclick()
    left_to_decide(visit, 3)
    visit.button("set-aside").click()
    left_to_decide(visit, 2)
    visit.button("undo-last-decision").click()
    visit.page.reload()
    left_to_decide(visit, 3)
    visit.button("set-aside").click()
    left_to_decide(visit, 2)
    visit.look("by-hand")
    visit.button("skip").click()
    visit.look("unreadable")
    saved = visit.download("save-homework").read_bytes()
    clear(visit)

    with another_browser(visit) as later:
        finish(later, saved, "\n".join(reversed(messages)))


def finish(visit: Visit, saved: bytes, messages: str) -> None:
    page = visit.page
    visit.follow("view-mark")
    visit.open_homework(saved)
    visit.field("messages").fill(messages)
    left_to_decide(visit, 2)
    visit.field("field-points").fill("1,5")
    visit.field("comment").fill("Say which remainder.")
    visit.button("set-points").click()
    left_to_decide(visit, 1)
    visit.shows(".queue q", "first guy ftw")
    visit.button("means-win").click()
    visit.shows(".queue h2", visit.say("marks-are-final"))
    page.get_by_role("button", name=f"Late, Lou, {visit.say('question', number=2)}").click()
    visit.field("field-points").fill("2")
    visit.button("set-points").click()
    expect(page.locator(".marks tbody tr").last).to_contain_text("3 / 3")

    rows = csv.DictReader(io.StringIO(visit.download("file-gradebook").read_text()))
    totals = {row["id"]: row["total"] for row in rows}
    expected = {
        "S006": "2.5",
        "S001": "1",
        "S004": "1",
        "S002": "1",
        "S005": "",
        "S003": "",
        "S008": "0",
        "S009": "3",
    }
    assert totals == expected, totals
    assert "Say which remainder." in visit.download("file-slips").read_text()

    visit.follow("view-homework")
    seed = visit.field("homework-seed-field").input_value()
    page.once("dialog", lambda dialog: dialog.accept())
    visit.button("new-homework").click()
    expect(visit.field("homework-seed-field")).not_to_have_value(seed)
    expect(of_pupil(visit, "Umar Hadad", "pupil-id")).to_have_value("S006")


def nothing_is_lost(visit: Visit) -> None:
    page = visit.page
    visit.open("homework", piles=20, m=3)
    clear(visit)
    tab = another_tab(visit)
    use_class(visit, "Ann, Bo")
    tab.field("homework-title-field").fill("Sticks")
    for _ in range(3):
        visit.button("add-question").click()
    visit.field("question-kind").first.select_option("exam")
    headings = [visit.say("questions", first=1, last=3), *(visit.say("question", number=n) for n in (4, 5))]
    visit.button("remove").nth(1).dblclick()
    for each in (visit, tab):
        expect(each.page.locator("h2[id^=question-]")).to_have_text(headings)
        expect(each.field("homework-title-field")).to_have_value("Sticks")
        each.shows(".count", visit.say("named-count", count=2))
    tab.page.close()

    visit.button("show-links").click()
    link = links(visit)[0]
    visit.field("field-max-size").first.fill("33")
    visit.shows(".spoilt", visit.say("links-are-spoilt"))
    visit.button("restore-questions").click()
    expect(page.locator(".spoilt")).to_have_count(0)
    with page.expect_event("dialog") as asked:
        page.once("dialog", lambda dialog: dialog.dismiss())
        visit.open_homework(Path("tests/data/saved-homework-v1.json").read_bytes())
    assert asked.value.message == visit.say("confirm-open")
    expect(visit.field("homework-title-field")).to_have_value("Sticks")

    visit.follow("view-mark")
    visit.upload("form.csv", b"Name,Win #1,Win #2\nAnn,win,win\n")
    column = page.get_by_label(f"{visit.say('question', number=4)}: {visit.say('ask-status')}")
    column.select_option("Win #2")
    page.reload()
    expect(column).to_have_value("Win #2")
    expect(page.locator(".marks tbody tr").first).to_contain_text("/ 5")
    clear(visit)

    with another_browser(visit) as phone:
        phone.page.goto(link)
        tab = another_tab(phone)
        phone.page.locator("section input").nth(0).fill("7")
        tab.page.locator("section input").nth(1).fill("8")
        expect(phone.page.locator("section input").nth(1)).to_have_value("8")
        expect(tab.page.locator("section input").nth(0)).to_have_value("7")
    with another_browser(visit, "Storage.prototype.setItem = () => { throw new Error(); };") as forgetful:
        forgetful.follow("view-homework")
        forgetful.shows(".notice", visit.say("teacher-not-kept"))
        use_class(forgetful, "Ann, Bo")
        forgetful.shows(".count", visit.say("named-count", count=2))


ACTIVITIES = [gradebook_to_final_marks, nothing_is_lost]
