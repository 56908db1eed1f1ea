"""What people do on the page, in whichever language it speaks."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Locator, Page, Route, expect

NAME = "Ann <b>=1+1"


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

    def follow(self, word: str) -> None:
        self.page.get_by_role("navigation").get_by_role("link", name=self.say(word), exact=True).click()

    def open(self, address: str) -> None:
        self.page.goto(f"{self.page.url.split('#')[0]}#{address}")

    def has_piles(self, *sizes: object) -> None:
        expect(self.page.locator(".size b")).to_have_text([str(size) for size in sizes])
        expect(self.page.locator("[aria-busy=true]")).to_have_count(0)

    def download(self, word: str) -> Path:
        with self.page.expect_download() as started:
            self.button(word).click()
        return Path(started.value.path())

    def upload(self, name: str, content: bytes) -> None:
        self.page.locator("input[type=file]").set_input_files(
            {"name": name, "mimeType": "", "buffer": content}
        )


def play(visit: Visit) -> None:
    page = visit.page
    visit.look("play")
    visit.field("opponent").select_option("perfect")
    visit.button("hint").click()
    expect(page.locator(".notice")).to_contain_text("17")
    visit.button("take", take=2).click()
    visit.has_piles(17)
    page.reload()
    visit.has_piles(17)
    page.go_back()
    visit.has_piles(20)
    page.go_forward()
    visit.has_piles(17)
    visit.button("undo").click()
    visit.has_piles(20)
    visit.button("take", take=2).press("Enter")
    for size in (17, 13, 9, 5, 1):
        visit.has_piles(size)
        expect(page.get_by_role("heading", name=visit.say("turn-you"))).to_be_focused()
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name=visit.say("won-service"))).to_be_visible()
    expect(page.locator(".blunder")).to_have_count(1)
    visit.look("review")

    visit.open(f"play?piles={2**63 - 8},7&opponent=friend")
    visit.field("move-take").fill("0")
    visit.button("make-move").click()
    expect(visit.field("move-take")).to_have_attribute("aria-invalid", "true")
    visit.look("large")
    visit.field("move-take").fill("1")
    visit.button("make-move").click()
    visit.has_piles(2**63 - 9, 7)
    expect(page.get_by_role("heading", name=visit.say("turn-second"))).to_be_visible()


def choose(visit: Visit) -> None:
    page = visit.page
    visit.follow("view-games")
    expect(page.locator(".gallery li")).to_have_count(16)
    visit.field("field-m").fill("0")
    expect(visit.field("field-m")).to_have_attribute("aria-invalid", "true")
    visit.field("field-kind").select_option("description")
    visit.field("field-ruleset").fill("+1, *2; win if totl >= 50")
    expect(page.locator("mark")).to_have_text("totl")
    visit.look("games")
    page.locator(".gallery a").nth(1).click()
    visit.has_piles(3, 5, 7)
    visit.look("nim")
    page.go_back()
    expect(visit.field("field-ruleset")).to_have_value("+1, *2; win if totl >= 50")
    visit.field("field-ruleset").fill("+1, *2; win if total >= 40")
    expect(page.locator(".problem")).to_have_count(0)
    visit.button("play-this").click()
    visit.has_piles(21)
    visit.look("described")
    page.get_by_role("button", name="→ 42").click()
    expect(page.get_by_role("heading", name=visit.say("won-first"))).to_be_visible()


def understand(visit: Visit) -> None:
    page = visit.page
    visit.open("understand?piles=9&m=3&convention=misere")
    expect(page.locator(".verdict")).to_contain_text(visit.say("status-loss"))
    visit.look("solution")
    visit.follow("show-line")
    visit.button("next").click(click_count=2)
    visit.has_piles(5)
    visit.look("line")
    for way, shown in (("numbers", "1, 5, 9, 13"), ("graph", "{9, 5, 1}")):
        visit.follow(f"show-{way}")
        expect(page.locator("section")).to_contain_text(shown)
        visit.look(way)
    visit.follow("show-arcs")
    visit.field("arcs").fill("x -- y")
    expect(visit.field("arcs")).to_have_attribute("aria-invalid", "true")
    visit.field("arcs").fill("x -> a&b -> x")
    expect(page.locator("section li")).to_have_text(["{x}", "{a&b}"])
    visit.look("arcs")

    visit.open("understand?piles=7,31&ruleset=%2B1,*2;win+if+total>=77&show=survey")
    visit.field("survey-outcome").select_option("win")
    visit.field("survey-length").fill("3")
    expect(page.locator("section .notice")).to_contain_text("31, 34")
    visit.look("survey")


def wait_and_cancel(visit: Visit) -> None:
    page = visit.page
    held: list[Route] = []
    visit.open("understand?piles=6&m=3")
    expect(page.locator(".verdict")).to_contain_text(visit.say("status-win"))
    page.route(
        "**/v1/analyze",
        lambda route: held.append(route) if '"7"' in str(route.request.post_data) else route.continue_(),
    )
    visit.open("understand?piles=7&m=3")
    visit.button("cancel").click()
    expect(page.get_by_role("alert")).to_contain_text(visit.say("problem-cancelled"))
    visit.button("retry").click()
    expect(visit.button("cancel")).to_be_visible()
    visit.open("understand?piles=8&m=3")
    expect(page.locator(".verdict")).to_contain_text(visit.say("status-loss"))
    for route in held:
        route.continue_()
    page.unroute("**/v1/analyze")
    page.wait_for_timeout(300)
    expect(page.locator(".verdict")).to_contain_text(visit.say("status-loss"))


def set_and_mark(visit: Visit) -> None:
    page = visit.page
    visit.follow("view-homework")
    visit.field("class-list").fill(f"{NAME}\n\nBoris\tB.\n")
    visit.field("field-max-size").fill("2")
    expect(visit.field("field-min-size")).to_have_attribute("aria-invalid", "true")
    visit.field("field-max-size").fill("30")
    visit.button("add-question").click()
    visit.field("game").nth(1).select_option("two_piles")
    expect(page.locator(".steps li")).to_have_count(4)
    visit.look("homework")
    assert "<h1>Ann &lt;b&gt;=1+1</h1>" in visit.download("file-handouts").read_text()
    assert "<ol>" in visit.download("file-key").read_text()
    assert 'type="cloze"' in visit.download("file-moodle").read_text()
    workbook = visit.download("file-workbook").read_bytes()

    visit.follow("view-mark")
    visit.upload("7b.xlsx", workbook)
    expect(page.locator("tbody th")).to_have_text([NAME, "Boris B."])
    expect(page.locator("tbody tr").first).to_contain_text("0 / 4")
    assert visit.download("file-marked").read_bytes().startswith(b"PK")

    visit.upload("form.csv", f"Who;Verdict;Taken\n{NAME};loss;none\nBoris;win;1\nChi;dunno;<i>\n".encode())
    expect(page.locator(".notice")).to_have_text(visit.say("choose-answers"))
    visit.look("columns")
    visit.field("ask-status").select_option("Verdict")
    visit.field("ask-move").select_option("Taken")
    expect(page.locator(".notice")).to_have_text(visit.say("choose-piles"))
    page.get_by_role("checkbox").check()
    expect(page.locator("tbody td")).to_have_text([re.compile(score) for score in ("^100", "^0", "^0")])
    expect(page.locator("q")).to_have_text(["dunno", "<i>"])
    expect(page.locator("main")).to_contain_text(visit.words["named-slip-no-winning-move"])
    visit.look("marks")
    assert "bachet_review" in visit.download("file-marked").read_text()
    visit.follow("view-homework")
    expect(visit.field("class-list")).to_have_value(re.compile("Boris"))


def switch_language(visit: Visit) -> None:
    visit.follow("view-play")
    visit.page.get_by_label(visit.say("language")).select_option("vi")
    for _ in range(2):
        expect(visit.page.locator(".lead")).to_contain_text("Mỗi lượt bốc")
        expect(visit.page.get_by_role("heading", name="Đến lượt bạn")).to_be_visible()
        visit.page.reload()


ACTIVITIES = [play, choose, understand, wait_and_cancel, set_and_mark, switch_language]
