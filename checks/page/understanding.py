"""Finding out who wins, and why."""

from playwright.sync_api import expect
from visit import Visit


def understand(visit: Visit) -> None:
    page = visit.page
    visit.open("understand", piles=9, m=3, convention="misere")
    visit.shows(".verdict", visit.say("status-loss"))
    visit.look("solution")
    visit.follow("show-line")
    visit.button("next").click(click_count=2)
    visit.has_piles(5)
    visit.look("line")
    for way, shown in (("numbers", "1, 5, 9, 13"), ("graph", "{9, 5, 1}")):
        visit.follow(f"show-{way}")
        visit.shows("section", shown)
        visit.look(way)

    visit.open("understand", piles=1000, m=3, show="line")
    visit.shows("section", visit.say("line-step", step=0, count=500))
    page.get_by_role("slider").fill("499")
    visit.has_piles(3)
    visit.button("next").click()
    visit.shows("section", visit.say("line-over"))


def graphs(visit: Visit) -> None:
    page = visit.page
    visit.open("understand", piles="3,5,7", show="graph")
    fits = "figure => figure.scrollWidth <= figure.clientWidth && figure.scrollHeight <= figure.clientHeight"
    expect(page.locator(".picture img")).to_be_visible()
    visit.look("large-graph")
    assert page.locator(".picture").evaluate(fits)
    visit.button("zoom-in").click()
    assert not page.locator(".picture").evaluate(fits)

    visit.follow("show-arcs")
    expect(page.locator("h1")).to_have_text(visit.say("show-arcs"))
    expect(page.locator(".verdict")).to_have_count(0)
    visit.field("arcs").fill("x -- y")
    expect(visit.field("arcs")).to_have_attribute("aria-invalid", "true")
    visit.field("arcs").fill("a->b,b->c&d,")
    visit.shows(".kernels", "{a, c&d}")
    visit.field("arcs").fill("a->b, b->c, c->d, d->a, e->a")
    with page.expect_response("**/v1/kernel?format=svg&kernel=2"):
        page.get_by_label("{b, d, e}").click()
    page.reload()
    expect(page.get_by_label("{b, d, e}")).to_be_checked()
    visit.look("arcs")


def formula(visit: Visit) -> None:
    page = visit.page
    visit.open("understand", piles=20, m=3, show="formula")
    visit.shows(".rule", visit.say("rule-proved"))
    expect(page.locator("li.loses")).to_have_count(15)
    for claim, verdict in (
        ("n % 4 == 0", visit.say("claim-proved")),
        ("4k, 4k+1", visit.say("claim-refuted-win", piles=1)),
        ("n % 4 == 0 and n != 1000", visit.say("claim-refuted-loss", piles=1000)),
    ):
        visit.field("own-rule").fill(claim)
        visit.button("try-rule").click()
        visit.shows(".claim", verdict)
    visit.shows(".marked", "1000")
    assert page.locator(".marked").evaluate("cell => cell.scrollWidth <= cell.clientWidth")
    visit.look("formula")
    visit.open("understand", piles="3,5", ruleset="wythoff", show="formula", claim="a == b")
    expect(page.locator("td.marked")).to_have_count(1)
    # (0, 0), and six pairs in both orders.
    expect(page.locator("td.loses")).to_have_count(13)
    visit.look("formula-grid")
    visit.open("understand", piles=9, ruleset="-k for k in divisors(n) if k < n", show="formula")
    visit.shows(".rule", visit.say("rule-seen"))


def exam(visit: Visit) -> None:
    """The answers are those of the demonstration papers of 2021 and 2023."""
    page = visit.page

    def answers(*sizes: str) -> None:
        expect(page.locator(".tasks .notice")).to_have_text(
            [visit.say("task-answer", sizes=each) for each in sizes]
        )

    visit.open("understand", piles="7,31", ruleset="+1, *2; win if total >= 77", show="survey")
    answers("18", "31, 34", "30")
    visit.look("exam")
    visit.open("understand", piles=5, ruleset="+1, *2; win if total >= 129", show="survey")
    answers("64", "32, 63", "62")
    page.get_by_text(visit.say("own-question")).click()
    page.get_by_label(visit.say("survey-poor-move")).check()
    visit.field("survey-pick").select_option("least")
    visit.shows(".filtered .notice", "33")
    page.get_by_label(visit.say("survey-poor-move")).uncheck()
    visit.field("survey-pick").select_option("all")
    visit.field("survey-outcome").select_option("win")
    visit.field("survey-length").fill("3")
    visit.shows(".filtered .notice", "32, 63")
    visit.look("survey")
    visit.field("survey-range").fill("40–69")
    visit.field("starting-piles").fill("6")
    visit.button("set-piles").click()
    answers("64", "63", "62")


def wait_and_cancel(visit: Visit) -> None:
    page = visit.page
    visit.open("understand", piles=6, m=3)
    visit.shows(".verdict", visit.say("status-win"))
    with visit.holding("analyze"):
        visit.open("understand", piles=7, m=3)
        expect(page.locator(".verdict")).to_have_css("opacity", "0.3")
        visit.button("cancel").click()
        expect(page.get_by_role("alert")).to_contain_text(visit.say("problem-cancelled"))
        visit.button("retry").click()
        expect(visit.button("cancel")).to_be_visible()
        visit.open("understand", piles=8, m=3)
    page.wait_for_timeout(300)
    visit.shows(".verdict", visit.say("status-loss"))


ACTIVITIES = [understand, graphs, formula, exam, wait_and_cancel]
