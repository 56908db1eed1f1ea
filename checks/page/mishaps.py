"""A cut network, a refused clipboard, a fault of the page itself, a damaged link, and a very narrow screen."""

from urllib.parse import quote

from languages import VIEWS
from playwright.sync_api import expect
from visit import Visit


def cut_network(visit: Visit) -> None:
    visit.open("own", piles=9, ruleset="-1, -2")
    visit.shows(".notice", "2")
    with visit.offline():
        visit.field("field-ruleset").fill("-1, -3")
        visit.shows(".problem", visit.say("problem-unreachable"))
    visit.button("retry").click()
    visit.shows(".notice", "3")


def refused_clipboard(visit: Visit) -> None:
    page = visit.page
    visit.open("homework", piles=20, m=3)
    visit.button("show-links").click()
    page.evaluate(
        "() => { navigator.clipboard.writeText = () => Promise.reject(); document.execCommand = () => false }"
    )
    visit.button("copy").click()
    expect(page.get_by_text(visit.say("copy-by-hand"))).to_be_visible()
    assert page.locator(".to-copy").evaluate(
        "box => box.selectionEnd - box.selectionStart === box.value.length"
    )
    page.reload()


def own_fault(visit: Visit) -> None:
    page = visit.page
    # The page also writes the fault to the console, where it would fail this check.
    page.evaluate("() => { console.error = () => {} }")
    page.route("**/v1/review", lambda request: request.fulfill(json={}))
    visit.open("play", piles=11, m=3)
    visit.shows(".problem", visit.say("problem-fault", cause="@").split("@")[0])
    page.unroute("**/v1/review")
    page.reload()


def damaged_links(visit: Visit) -> None:
    page = visit.page
    front = page.url.split("#")[0]
    order = {"seed": "s", "pupils": ["Chi"], "questions": [{"m": 3}]}
    link = front.removesuffix("app") + visit.reply("homework", **order)["pupils"][0]["link"][:-2] + "vi"
    with page.context.new_page() as pupil:
        for damaged in (
            link.replace("#", "%23"),
            front + quote(link.removeprefix(front)),
            link.replace("&", "&amp;"),
            f"{link}.",
            f"{link}»,",
        ):
            pupil.goto("about:blank")
            pupil.goto(damaged)
            expect(pupil.locator(".lead b")).to_have_text("Chi")
            expect(pupil.locator("html")).to_have_attribute("lang", "vi")
            expect(pupil.locator(".lost-link")).to_have_count(0)
        for cut in (front, f"{front}#wo"):
            pupil.goto(cut)
            expect(pupil.locator(".lost-link")).to_have_text(visit.say("lost-link"))


def narrow_screen(visit: Visit) -> None:
    page = visit.page
    page.set_viewport_size({"width": 320, "height": 560})
    for view, fields in [("games", {}), ("play", {"piles": 9, "m": 3}), *VIEWS]:
        visit.open(view, **fields)
        expect(page.locator("h1")).to_be_visible()
        visit.settle()
        visit.look(f"narrow-{view}")


ACTIVITIES = [cut_network, refused_clipboard, own_fault, damaged_links]
