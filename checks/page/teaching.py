"""A homework from the teacher to the pupils and back."""

import re
import tempfile
from pathlib import Path

from playwright.sync_api import Download, expect
from visit import Visit

NAMES = ["Ann <b>=1+1", "Boris B.", "Chi", "Dan"]


def clear(visit: Visit) -> None:
    visit.follow("view-homework")
    visit.page.once("dialog", lambda dialog: dialog.accept())
    visit.button("clear-homework").click()
    visit.shows(".count", visit.say("numbered-count", count=10))


def use_class(visit: Visit, pasted: str) -> None:
    visit.field("class-list").fill(pasted)
    visit.button("use-as-class").click()


def answer(visit: Visit, link: str, slip: int) -> str:
    """In Fort Boyard a pile that is 1 more than a multiple of 4 loses. The take is off by `slip`."""
    page = visit.page
    page.goto(link)
    size = re.search(r"#(\d+)#", page.locator("section .wrapped").first.inner_text())
    assert size
    take = (int(size[1]) - 1) % 4
    for box, text in zip(
        page.locator("section input").all(), ["win", str(take + slip), "18", "31 34", "30"], strict=True
    ):
        box.fill(text)
    page.reload()
    expect(page.locator(".reading").nth(3)).to_contain_text("31, 34")
    visit.button("get-code").click()
    expect(page.locator(".to-copy")).to_be_visible()
    visit.look("work")
    code = page.locator(".to-copy").input_value()
    page.once("dialog", lambda dialog: dialog.accept())
    visit.button("erase-answers").click()
    page.goto(link.split("#")[0])
    return code


def whole_way(visit: Visit) -> None:
    page = visit.page
    visit.open("homework", piles=20, m=3, convention="misere")
    use_class(visit, ", ".join(NAMES))
    visit.shows(".count", visit.say("named-count", count=4))
    visit.field("field-max-size").fill("2")
    expect(visit.field("field-min-size")).to_have_attribute("aria-invalid", "true")
    visit.field("field-max-size").fill("30")
    visit.field("field-status").select_option("win")
    page.get_by_text(visit.say("own-words")).click()
    visit.field("field-text").fill("There are #{piles}# sticks.")
    visit.button("add-question").click()
    visit.field("question-kind").nth(1).select_option("own_exam")
    expect(page.locator(".sample li")).to_have_count(4)
    page.reload()
    expect(page.locator(".sample li")).to_have_count(4)
    visit.button("show-links").click()
    links = [line.split("\t")[1] for line in page.locator(".to-copy").input_value().splitlines()]
    visit.look("homework")
    saved = visit.download("save-homework").read_bytes()
    clear(visit)
    ann, boris, chi = (answer(visit, link, slip) for link, slip in zip(links, (0, 4, 0)))

    visit.follow("view-mark")
    visit.open_homework(saved)
    visit.field("messages").fill(
        f"[8:01] A: {ann}\nok?\n> {chi[:30]}\n> {chi[30:]} bye\nB: {boris}\nD: {ann[:-9]}77"
    )
    expect(page.locator("tbody th")).to_have_text(NAMES)
    expect(page.locator("tbody td:nth-child(3)")).to_have_text(
        ["4 / 4", re.compile("3[.,]5 / 4"), "4 / 4", "—"]
    )
    expect(page.locator(".notice")).to_contain_text([visit.say("missing", names="Dan"), "BT1"])
    visit.look("codes")
    slips = visit.download("file-slips").read_text()
    assert slips.count('class="slip"') == 3 and "<h1>Ann &lt;b&gt;=1+1</h1>" in slips
    assert visit.download("file-register").read_bytes().startswith(b"PK")

    visit.upload("form.csv", b"Class,Name,Task 20\nYear 7,chi,3134\n")
    page.get_by_label(f"{visit.say('question', number=3)}: {visit.say('ask-starts')}").select_option(
        "Task 20"
    )
    visit.field("messages").fill("")
    expect(page.locator("tbody td:nth-child(3)")).to_have_text(["—", "—", "1 / 4", "—"])
    visit.look("export")
    clear(visit)


def files(visit: Visit) -> None:
    page = visit.page
    visit.open_homework(Path("tests/data/saved-homework-v1.json").read_bytes())
    expect(page.locator(".sample li")).to_have_count(9)
    clear(visit)
    use_class(visit, "\n".join(NAMES))
    before = visit.download("file-key").read_text()
    visit.open("play", piles=9, ruleset="kayles")
    visit.follow("view-homework")
    assert visit.download("file-key").read_text() == before

    arrived: list[Download] = []
    page.on("download", lambda download: arrived.append(download))
    with visit.holding("homework?*"):
        for name in ("handouts", "moodle", "key-workbook"):
            visit.button(f"file-{name}").click()
    while len(arrived) < 3:
        page.wait_for_event("download")
    content = {each.suggested_filename.split(".")[-1]: Path(each.path()).read_bytes() for each in arrived}
    assert b"<aside>" not in content["html"], "a QR code that only this computer could open"
    assert b'type="cloze"' in content["xml"]
    visit.follow("view-mark")
    visit.upload("7b.xlsx", content["xlsx"])
    expect(page.locator("tbody td:nth-child(3)")).to_have_text(["1 / 1"] * 4)
    # A sheet of release 1.1 has no homework's code, and is marked by its own positions.
    visit.upload("old.csv", b"name,q1_piles,q1_m,q1_status\nChi,[4],3,loss\nEve,[5],3,loss\n")
    expect(page.locator("tbody td:nth-child(3)")).to_have_text(["1 / 1", "0 / 1"])
    clear(visit)


def foreign_sheets(visit: Visit) -> None:
    page = visit.page

    def scores(*each: int) -> None:
        expect(page.locator("tbody td:nth-child(2)")).to_have_text(
            [re.compile(f"^{score}") for score in each]
        )

    export = "Class;Name;Size;Verdict;Taken\nYear 7;Ann;5;loss;none\nYear 7;Boris;6;dunno;<i>\n"
    visit.follow("view-mark")
    with tempfile.TemporaryDirectory() as folder:
        dropped = Path(folder, "form.csv")
        dropped.write_text(export)
        page.locator(".drop input").set_input_files(dropped)
        visit.shows(".notice", visit.say("choose-answers"))
        dropped.write_text("saved again")
    visit.look("columns")
    visit.field("ask-status").select_option("Verdict")
    visit.field("ask-move").select_option("Taken")
    visit.shows(".notice", visit.say("choose-piles"))
    visit.field("piles-column").select_option("Size")
    visit.shows(".notice", visit.say("choose-rules"))
    expect(page.locator("tbody")).to_have_count(0)
    visit.field("rules").select_option("3|1|||misere")
    scores(100, 0)
    visit.shows(".rules", "3")
    expect(page.locator("tbody th")).to_have_text(["Ann", "Boris"])
    expect(page.locator("q")).to_have_text(["dunno", "<i>"])
    visit.look("marks")
    assert "bachet_review" in visit.download("file-marked").read_text()

    visit.upload("photo.png", b"\x89PNG\r\n\x1a\n" + bytes(range(128, 256)))
    page.locator(".drop").scroll_into_view_if_needed()
    expect(
        page.locator(".drop").locator("xpath=../following-sibling::*[1]").get_by_role("alert")
    ).to_be_visible()
    visit.upload("form.csv", export.replace("dunno;<i>", "win;1").encode())
    scores(100, 100)
    visit.field("class-list").select_option("Class")
    expect(page.locator("tbody th")).to_have_text(["Year 7"] * 2)

    visit.upload(
        "moodle.csv", b"Surname,First name,Response 1,Response 2\nLee,Ann,part 1: win; part 2: 1,win\n"
    )
    visit.field("question-count").select_option("2")
    for index, piles in enumerate(("6", "5")):
        visit.field("rules").nth(index).select_option("3|1|||misere")
        visit.field("piles-for-all").nth(index).fill(piles)
        visit.field("ask-status").nth(index).select_option(f"Response {index + 1}")
    visit.field("ask-move").first.select_option("Response 1")
    expect(page.locator("tbody tr")).to_contain_text(["Lee Ann"])
    scores(50)


ACTIVITIES = [whole_way, files, foreign_sheets]
