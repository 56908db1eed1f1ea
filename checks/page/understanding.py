"""Finding out who wins, and why."""

from collections.abc import Callable

from playwright.sync_api import expect
from visit import Visit

Piles = tuple[int, ...]
Moves = Callable[[Piles], list[Piles]]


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
    visit.shows("section", visit.say("won-second"))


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
    for triangle in ("a->b b->c c->a", "a->b, b->c, c->a.", "1. a->b\n2. b->c\n3. c->a"):
        visit.field("arcs").fill("a->b")
        visit.shows(".kernels", "{b}")
        visit.field("arcs").fill(triangle)
        expect(page.get_by_text(visit.say("no-kernel"))).to_be_visible()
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
        expect(page.locator(".claim")).to_have_count(0)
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

    visit.open("understand", piles=5, ruleset="+1, *2; win if total >= 20", show="formula")
    expect(page.locator("li.loses").first).to_be_visible()
    pictured = [text.split()[0] for text in page.locator("li.loses").all_inner_texts()]
    visit.field("own-rule").fill(" or ".join(f"n == {size}" for size in pictured))
    visit.button("try-rule").click()
    visit.shows(".claim", visit.say("claim-proved"))


def has_answers(visit: Visit, *sizes: str) -> None:
    expect(visit.page.locator(".tasks .notice")).to_have_text(
        [visit.say("task-answer", sizes=each) for each in sizes]
    )


def exam(visit: Visit) -> None:
    """The answers are those of the demonstration papers of 2021 and 2023."""
    page = visit.page
    visit.open("understand", piles="7,31", ruleset="+1, *2; win if total >= 77", show="survey")
    has_answers(visit, "18", "31, 34", "30")
    visit.look("exam")
    visit.open("understand", piles=5, ruleset="+1, *2; win if total >= 129", show="survey")
    has_answers(visit, "64", "32, 63", "62")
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
    has_answers(visit, "64", "63", "62")


def searched_answers(moves: Moves, is_over: Callable[[Piles], bool], others: Piles) -> list[str]:
    """Tasks 19 to 21 by a plain search, for a last pile of up to 999."""

    def wins(piles: Piles, own_moves: int) -> bool:
        return own_moves > 0 and any(is_over(after) or loses(after, own_moves - 1) for after in moves(piles))

    def loses(piles: Piles, other_moves: int) -> bool:
        return all(not is_over(after) and wins(after, other_moves) for after in moves(piles))

    def sizes(fits: Callable[[Piles], bool]) -> list[str]:
        starts = [(*others, size) for size in range(1, 1000)]
        return [str(piles[-1]) for piles in starts if not is_over(piles) and fits(piles)]

    if others:
        first = sizes(lambda piles: any(not is_over(after) and wins(after, 1) for after in moves(piles)))
    else:
        first = sizes(lambda piles: loses(piles, 1))
    second = sizes(lambda piles: wins(piles, 2) and not wins(piles, 1))
    third = sizes(lambda piles: loses(piles, 2) and not loses(piles, 1))
    return [first[0], ", ".join(second[:2]), third[0]]


def add_or_double(piles: Piles) -> list[Piles]:
    return [
        (*piles[:place], larger, *piles[place + 1 :])
        for place, size in enumerate(piles)
        for larger in (size + 1, size * 2)
    ]


def exam_ranges(visit: Visit) -> None:
    games: list[tuple[str, Moves, Callable[[Piles], bool], Piles]] = [
        ("+1, *2; win if pile1 >= 129", add_or_double, lambda piles: piles[0] >= 129, ()),
        ("+1, *2; win if product >= 455", add_or_double, lambda piles: piles[0] * piles[1] >= 455, (5,)),
        (
            "-30, -50; win if total <= 10",
            lambda piles: [(piles[0] - take,) for take in (30, 50) if take <= piles[0]],
            # Below 30 no move is left.
            lambda piles: piles[0] < 30,
            (),
        ),
        ("+1, *2; win if pile1 + pile2 >= 231", add_or_double, lambda piles: sum(piles) >= 231, (17,)),
    ]
    for ruleset, moves, is_over, others in games:
        visit.open("understand", piles=",".join(map(str, (*others, 40))), ruleset=ruleset, show="survey")
        has_answers(visit, *searched_answers(moves, is_over, others))

    expected = searched_answers(add_or_double, lambda piles: sum(piles) >= 231, (17,))
    for typed in ("17, 1..213", "17, S", "17 1..213"):
        visit.open("understand", piles=17, ruleset="+1, *2; win if total >= 231", show="survey")
        visit.field("survey-range").fill(typed)
        has_answers(visit, *expected)
    visit.field("starting-piles").fill("17, 5")
    visit.button("set-piles").click()
    expect(visit.field("survey-range")).to_have_value("17, 1..213")
    has_answers(visit, *expected)


def another_game(visit: Visit) -> None:
    visit.open("understand", piles=9, m=3, show="survey", outcome="win", length=3)
    visit.follow("view-games")
    visit.page.locator(".gallery a").nth(2).click()
    visit.follow("view-understand")
    visit.shows("[aria-current=page] >> nth=1", visit.say("show-solution"))
    visit.follow("show-survey")
    expect(visit.field("survey-length")).to_have_value("")
    expect(visit.field("survey-outcome")).to_have_value("loss")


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


ACTIVITIES = [understand, graphs, formula, exam, exam_ranges, another_game, wait_and_cancel]
