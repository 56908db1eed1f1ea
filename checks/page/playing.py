"""Choosing a game, and playing it."""

from playwright.sync_api import expect
from visit import Visit

RACE = "+1, *2; win if total >= 77"


def play(visit: Visit) -> None:
    page = visit.page
    visit.look("play")
    visit.field("opponent").select_option("perfect")
    hints = visit.reply("hint", piles=20, m=3, convention="misere")["hints"]
    for count, button in enumerate(("hint", "next-hint", "next-hint"), 1):
        visit.button(button).click()
        expect(page.locator(".hints li")).to_have_text(hints[:count])
    visit.look("hints")
    visit.take(2).click()
    visit.has_piles(17)
    page.reload()
    visit.has_piles(17)
    page.go_back()
    visit.has_piles(20)
    page.go_forward()
    visit.has_piles(17)
    visit.button("undo").click()
    visit.has_piles(20)
    visit.take(2).press("Enter")
    for size in (17, 13, 9, 5, 1):
        visit.has_piles(size)
        expect(page.get_by_role("heading", name=visit.say("turn-you"))).to_be_focused()
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name=visit.say("won-service"))).to_be_visible()
    expect(page.locator(".blunder")).to_have_count(1)
    visit.shows(".record li", "→ 18")
    visit.look("review")

    visit.open("play", piles=f"{2**63 - 8},7", opponent="friend")
    visit.field("move-take").fill("0")
    visit.button("make-move").click()
    expect(visit.field("move-take")).to_have_attribute("aria-invalid", "true")
    visit.look("large")
    visit.field("move-take").fill("1")
    visit.button("make-move").click()
    visit.has_piles(2**63 - 9, 7)
    expect(page.get_by_role("heading", name=visit.say("turn-second"))).to_be_visible()


def double_click(visit: Visit) -> None:
    for opponent, left in (("friend", 18), ("perfect", 17)):
        visit.open("play", piles=20, m=3, convention="misere", opponent=opponent)
        visit.has_piles(20)
        stick, undo = visit.take(2), visit.button("undo")
        stick.hover()
        place = undo.bounding_box()
        with visit.holding("review"):
            visit.page.mouse.down()
            visit.page.mouse.up()
            visit.page.wait_for_timeout(700)
            expect(visit.page.locator(".size b")).to_have_text("20")
            assert undo.bounding_box() == place
        visit.has_piles(left)
        stick.dispatch_event("click", {"detail": 2})
        visit.has_piles(left)
        assert undo.bounding_box() == place


def keep_the_game(visit: Visit) -> None:
    visit.open("play", piles=21, m=3, opponent="perfect", moves="1t2_1t3")
    visit.has_piles(16)
    visit.field("starting-piles").press("Enter")
    visit.field("begins").select_option("service")
    visit.has_piles(16)
    visit.button("start-again").click()
    visit.has_piles(20)

    visit.open("play", piles=10, ruleset="+1, *2; win if total == 20")
    visit.page.get_by_role("button", name="→ 11").click()
    expect(visit.page.get_by_role("alert")).to_be_visible()
    visit.has_piles(10)
    visit.page.get_by_role("button", name="→ 20").click()
    visit.shows(".situation", visit.say("won-you"))

    visit.open("play", piles="30,31,32", opponent="easy", begins="service")
    replies = set()
    for _ in range(12):
        expect(visit.page.locator(".record li")).to_have_count(1)
        replies.add(visit.page.locator(".record li").inner_text())
        visit.button("start-again").click()
        visit.settle()
    assert len(replies) > 1


def play_on_the_objects(visit: Visit) -> None:
    page = visit.page
    visit.open("play", piles=9, ruleset="kayles", opponent="friend")
    for number in (7, 6):
        visit.button("pin", number=number).click()
    visit.look("kayles")
    page.locator(".confirm button").click()
    visit.has_piles(5, 2)
    expect(page.locator(".board [tabindex='0']")).to_have_count(1)
    visit.button("pin-in", number=1, pile=1).press("ArrowRight")
    page.keyboard.press("Enter")
    page.locator(".confirm button").click()
    visit.has_piles(1, 3, 2)

    visit.open("play", piles=40, ruleset="kayles", opponent="friend")
    page.get_by_text(visit.say("type-a-move")).click()
    visit.field("move-to").fill("30,9")
    visit.button("make-move").click()
    visit.has_piles(30, 9)

    visit.open("play", piles=9, ruleset="grundy", opponent="friend")
    page.locator("button.gap").nth(6).click()
    visit.has_piles(7, 2)
    visit.look("grundy")

    visit.open("play", piles="7,31", ruleset=RACE, opponent="friend")
    moves = visit.reply("moves", piles=[7, 31], ruleset=RACE)["moves"]
    doubling = next(move["says"] for move in moves if move["to"] == [7, 62])
    page.get_by_role("button", name=doubling).click()
    visit.shows(".facts", visit.say("total", total=69))
    visit.shows(".record", doubling)
    visit.look("race")
    for game, fact in (
        ({"ruleset": "fibonacci_nim", "moves": "7m4"}, visit.say("limit", most=4)),
        ({"ruleset": "first: -1; second: -2", "moves": "8"}, visit.say("role-second")),
        ({"ruleset": "-1 if n > 8; +1 if n == 8"}, visit.say("endless")),
    ):
        visit.open("play", piles=9, opponent="friend", **game)
        visit.shows(".facts", fact)


def see_the_turn(visit: Visit) -> None:
    visit.open("play", piles="3,4,5,6,7")
    visit.has_piles(3, 4, 5, 6, 7)
    visit.page.evaluate("scrollTo(0, 0)")
    for part in (".situation h2", ".board li:last-child .size"):
        expect(visit.page.locator(part)).to_be_in_viewport()
    visit.look("five-piles")
    for piles in ("7,100", "100,200"):
        visit.field("starting-piles").fill(piles)
        visit.button("set-piles").click()
        visit.has_piles(*piles.split(","))
    visit.field("starting-piles").fill("1,000")
    visit.button("set-piles").click()
    visit.shows(".problem", "?")


def own_game(visit: Visit) -> None:
    page = visit.page
    visit.open("games", piles=20, m=3)
    expect(page.locator(".gallery li")).to_have_count(17)
    visit.look("games")
    page.locator(".gallery a").nth(2).click()
    visit.has_piles(3, 5, 7)
    visit.follow("view-games")
    expect(page.locator(".gallery a").first).to_be_in_viewport()
    page.locator(".gallery a").first.click()
    expect(visit.field("field-piles")).to_have_value("3,5,7")
    for kind, field in (("list", "field-takes"), ("description", "field-ruleset")):
        visit.field("field-kind").select_option(kind)
        visit.field(field).fill("")
        visit.field("field-piles").press("Enter")
        expect(visit.field(field)).to_have_attribute("aria-invalid", "true")
    visit.field("field-ruleset").fill("+1, *2; win if totl >= 50")
    page.reload()
    expect(page.locator("mark")).to_have_text("totl")
    visit.field("field-ruleset").fill("-2; win if total == 0")
    visit.settle()
    expect(visit.field("field-convention")).to_be_visible()
    visit.field("field-ruleset").fill("+1, *2; win if total >= 20")
    visit.shows(".notice", "20")
    expect(visit.field("field-convention")).to_have_count(0)
    visit.look("own")
    visit.follow("view-understand")
    visit.shows(".lead", "20")
    page.go_back()
    examples = page.locator(".examples a")
    expect(examples).to_have_count(13)
    for example in examples.all():
        example.click()
        visit.settle()
        expect(page.locator(".problem")).to_have_count(0)
    visit.button("play-this").click()
    visit.has_piles(12)


def first_own_game(visit: Visit) -> None:
    page = visit.page
    page.goto(page.url.split("#")[0])
    visit.follow("view-games")
    page.locator(".gallery a").first.click()
    expect(visit.field("field-convention")).to_have_value("normal")

    visit.open("own", piles=80, ruleset=RACE)
    visit.shows(".problem", visit.say("over-at-the-start"))
    visit.button("play-this").click()
    expect(page.locator(".situation h2")).to_have_text(visit.say("over-at-the-start"))


def typed_moves(visit: Visit) -> None:
    page = visit.page
    visit.open("play", piles=2000, opponent="friend")
    visit.button("make-move").click()
    expect(visit.field("move-take")).to_have_attribute("aria-invalid", "true")
    assert "moves[" not in page.locator(".problem").inner_text()
    visit.field("move-take").fill("7")
    visit.button("make-move").dblclick(delay=200)
    visit.has_piles(1993)
    expect(page.locator(".record li")).to_have_count(1)

    visit.field("starting-piles").fill("10^18 + 1")
    visit.button("set-piles").click()
    visit.has_piles(10**18 + 1)


def nothing_outlasts_a_move(visit: Visit) -> None:
    page = visit.page
    visit.open("play", piles=9, m=3, opponent="friend")
    visit.has_piles(9)
    page.locator("button.stick").first.press("ArrowRight")
    page.keyboard.press("Enter")
    visit.has_piles(7)
    expect(page.locator(".board [tabindex='0']")).to_have_count(1)

    visit.open("play", piles=5, ruleset="kayles", opponent="friend")
    visit.button("pin", number=2).click()
    page.locator(".confirm button").click()
    visit.has_piles(1, 3)
    visit.button("undo").click()
    visit.has_piles(5)
    expect(page.locator("[aria-pressed=true]")).to_have_count(0)

    # No move here is in the middle of a row, but a tap still only chooses.
    visit.open("play", piles=5, ruleset="kayles", opponent="friend", moves="2.2")
    page.reload()
    visit.button("pin-in", number=2, pile=1).click()
    visit.has_piles(2, 2)
    visit.button("hint").click()
    expect(page.locator(".hints li")).to_have_count(1)
    page.locator(".confirm button").click()
    visit.has_piles(1, 2)


ACTIVITIES = [
    play,
    double_click,
    keep_the_game,
    play_on_the_objects,
    see_the_turn,
    own_game,
    first_own_game,
    typed_moves,
    nothing_outlasts_a_move,
]
