"""The review of a finished game, and playing on from one of its moves."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from branchline.titles import MANIFESTS, PRESETS
from testkit.browser.games import NAMES
from testkit.browser.people import SMALL_PHONE
from testkit.browser.reviews import mistake, store_review
from testkit.browser.tables import Table, last_moves
from testkit.reviews import play
from testkit.ticket_to_ride.positions import claim, draw

pytestmark = pytest.mark.slow


def expect_in_window(page, side):
    label = page.locator(f".review-pin [data-side={side}]")
    expect(label).to_have_text(side.title())
    # The map's window clips it.
    expect(label).to_be_in_viewport(ratio=0.99)


def test_a_review_is_read_and_another_is_asked_for_and_the_game_is_played_on(server, person):
    table, _ = last_moves(server, 12)
    played, better = claim("lisboa:madrid", "3 pink"), claim("moskva:petrograd", "4 white")
    lost = {"seat": 1, "route": "paris:zurich", "ticket": "paris:wien"}
    store_review(
        server,
        table,
        mistake(8, draw(), {"type": "draw_tickets"}, "hint_more_tickets"),
        mistake(3, played, better, "hint_points", route="moskva:petrograd"),
        story=[{"code": "story_route_cut", "detail": "", "params": lost, "version": 5}],
    )
    ada = table.seat(person(SMALL_PHONE))
    page, card, now = ada.page, ada.page.locator(".mistake"), ada.page.locator(".chance > p")
    ada.click("Review")
    expect(page.locator(".review-summary h2")).to_have_text("2 costly moves: number 2 mattered most")
    expect(page.locator(".rematch")).to_have_count(0)
    ada.click("Play on")
    ada.click("Go to the move that mattered most")
    expect(page.locator("dialog")).to_contain_text("from move 8")
    page.keyboard.press("Escape")

    ada.press(page.locator(".chance-chart .costly-number").first)
    expect(card).to_contain_text("1 of 2: it cost about 7 points31% to win, instead of 44%")
    expect(card.locator(".mistake-sides > [data-side=played]")).to_contain_text("Played Claim Lisboa–Madrid")
    reasons = card.locator(".mistake-reasons")
    expect(reasons).to_have_text("Claim Moskva–Petrograd: it is a good use of your spare trains.")
    expect_in_window(page, "played")
    expect_in_window(page, "better")
    page.keyboard.press("ArrowDown")
    expect(card.locator(".mistake-sides > [data-side=better]")).to_contain_text("Draw tickets.")
    expect(page.locator(".review-draws [data-source=tickets]")).to_have_text("Better")
    expect(page.locator(".review-draws [data-source=deck]")).to_have_text("Played")
    page.keyboard.press("ArrowLeft")
    expect(now).to_have_text(re.compile(r"Move 7 of \d+25% to win"))
    expect(card).to_have_count(0)

    page.keyboard.press("End")
    expect(ada.button("Rematch", exact=True)).to_be_visible()
    page.keyboard.press("ArrowUp")
    expect(page.locator(".review-draws")).to_be_visible()

    ada.show("story")
    expect(page.locator(".review-draws")).to_have_count(0)
    ada.click("Brunel took Paris–Zürich, which left no way to build for Paris–Wien.")
    expect(page).to_have_url(f"{table.url}#move=5&review=0")
    ada.click("review another player")
    # It is not waited for, as it gets only the time that the other tests leave.
    with page.expect_response(lambda answer: answer.status == 202 and "/seats/1/review" in answer.url):
        ada.click("Brunel", exact=True)

    ada.click("Play on")
    ada.click("Start", exact=True)
    expect(page.locator(".table[data-past=false]")).to_be_visible()
    game = table.call(0, "GET", f"~/games/{page.url.rpartition('/')[2]}")
    assert game["played_on"] == {"version": 5, "seat": 1, "game_id": table.id}
    ada.click("Table menu")
    ada.press(page.get_by_role("link", name="Back to the original game"))
    expect(page.locator(".history-steps")).to_contain_text("Move 5 of")
    expect(ada.button("Play on", exact=True)).to_be_visible()

    table.seat(ada, 1, "?again#move=3&review=0")
    expect(reasons).to_contain_text("To Ada: Claim Moskva–Petrograd")


@pytest.mark.parametrize(
    ("preset", "step", "words"),
    [
        ("carcassonne", "place_tile", r"Lay it 1 \w+, with"),
        ("age-of-steam-sun", "lay", r"Build \d+ tiles? from [A-H]"),
        ("tramways-leisure", "lay", r"Lay \d tiles? from \w\w"),
    ],
)
def test_every_title_draws_a_move_and_puts_it_in_words(server, person, preset, step, words):
    manifest, seed = MANIFESTS[PRESETS[preset].title], bytes(32)
    game = play(manifest, PRESETS[preset].options, [manifest.bots["beginner"]() for _ in range(3)], seed)
    moments = game.replay(0).moments
    state, move = next(
        (before.position.state, after.entry.action)
        for before, after in pairwise(moments)
        if any(own["type"] == step for own in after.entry.action.get("steps", [after.entry.action]))
    )
    table = Table(server, state, (NAMES[0], "beginner", "beginner"), preset, seed=seed)
    table.call(0, "POST", "/abandon")
    store_review(server, table, mistake(0, move, move, "hint_unknown"))
    page = table.seat(person(SMALL_PHONE), suffix="#move=0&review=0").page
    for side in ("played", "better"):
        expect(page.locator(f".mistake-sides > [data-side={side}]")).to_contain_text(re.compile(words))
        expect_in_window(page, side)
