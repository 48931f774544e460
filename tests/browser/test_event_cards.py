"""The event cards in the browser, from stored positions."""

import pytest
from playwright.sync_api import expect

from testkit.browser.games import NAMES
from testkit.browser.people import DESKTOP, PHONE, SMALL_PHONE
from testkit.browser.tables import Table
from testkit.server.live import store_position
from testkit.ticket_to_ride import cynical_positions
from testkit.ticket_to_ride.cynical_positions import act, event
from testkit.ticket_to_ride.positions import PASS, cards, claim, draw

pytestmark = pytest.mark.slow

RED_FOUR = "aberdeen:inverness"
BRIDGE = "holyhead:liverpool"


def position(hand="", *, options=None, **parts):
    """Its windows outlast any test, so only answers close them."""
    return cynical_positions.position(
        hand, board="uk", options={"window_seconds": 60, **(options or {})}, **parts
    )


def answer(someone, top, name):
    """Waits until the window is the one for this card, or with None for the claim, and presses a button."""
    pending = someone.stack.locator("[data-played]:not([data-outcome])")
    if top:
        expect(pending.first).to_have_attribute("data-played", top)
    else:
        expect(pending).to_have_count(0)
    table = someone.page.locator(".table")
    if name.startswith("Play "):
        someone.press(someone.stack.get_by_role("button", name=name.removeprefix("Play ")))
        name = "Play it"
    expect(someone.button(name, exact=True)).to_be_enabled()
    prompt = table.get_attribute("data-prompt")
    someone.click(name, exact=True)
    expect(table).not_to_have_attribute("data-prompt", prompt)


def test_one_claims_a_second_raises_the_cost_and_a_third_cancels_a_government_card(seated):
    events = {1: ["sofa-on-the-lines", "gov-punctuality-targets"], 2: ["eu-directive"]}
    ada, brunel, clara = seated(position("4 red blue", players=3, events=events), browsers=3)
    ada.play(claim(RED_FOUR, "4 red"))
    expect(clara.stack).to_contain_text("Ada claims Inverness–Aberdeen")
    expect(clara.event_card("eu-directive")).to_contain_text("It waits for a card that it can cancel.")

    answer(brunel, None, "Play Sofa on the Lines")
    expect(ada.stack.locator(".bill li")).to_have_text(["4 red", "+1 Sofa on the Lines"])
    answer(clara, "sofa-on-the-lines", "Pass")
    answer(brunel, None, "Play Gov. Punctuality Targets")

    clara.page.reload()
    expect(clara.page.get_by_role("timer")).to_contain_text(" s")
    expect(clara.event_card("eu-directive")).to_have_attribute("data-playable", "true")
    answer(clara, "gov-punctuality-targets", "Play EU Directive")
    expect(ada.log).to_contain_text("Clara played EU Directive against Gov. Punctuality Targets.")
    expect(ada.log).to_contain_text("Brunel’s Gov. Punctuality Targets was cancelled.")

    expect(ada.decision).to_contain_text("To pay: 4 red, and 1 of any colour.")
    ada.pay_with(cards("4 red blue"))
    ada.click("Pay", exact=True)
    expect(brunel.route(RED_FOUR)).to_have_attribute("data-owner", "red")
    expect(ada.hand()).to_have_count(0)


def test_on_a_phone_a_card_is_read_before_it_is_played_and_the_bill_stays_in_view(server, person):
    attacks = ["sofa-on-the-lines", "leaves-on-the-tracks", "wrong-type-of-snow", "gov-punctuality-targets"]
    events = {1: attacks[::2], 2: ["busing", "eu-directive"], 3: attacks[1::2]}
    state = position("4 red", events=events, players=4)
    state = act(state, 0, claim(RED_FOUR, "4 red"))
    for seat, card in zip((1, 3, 1, 3), attacks, strict=True):
        state = act(state, seat, event(card))
    table = Table(server, state, NAMES[:4], "uk-cynical")
    clara = table.seat(person(SMALL_PHONE), 2)
    clara.click("Busing")
    expect(clara.stack).to_contain_text("Keep it: it is played for you at the end.")
    expect(clara.button("Play it")).to_be_disabled()
    clara.click("EU Directive")
    for part in ("h2", ".reading", ".bill-total", ".countdown", "[type=submit]"):
        expect(clara.stack.locator(part)).to_be_in_viewport(ratio=0.95)
    expect(clara.route(RED_FOUR)).to_be_in_viewport()
    expect(clara.stack.locator(".reading")).to_contain_text("Cancel a government card as it is played.")
    assert "eu-directive" in table.call(2, "GET", "/view")["view"]["event_cards"]["hand"]
    clara.click("Play it")
    expect(clara.stack.locator("[data-outcome=cancelled]")).to_contain_text("Gov. Punctuality Targets")


def test_on_a_phone_a_rivals_card_shows_above_the_one_that_is_picked(server, person):
    held = ["leaves-on-the-tracks", "busing", "eu-directive", "pending-general-election"]
    state = position("4 red", events={1: ["sofa-on-the-lines"], 2: held}, players=3)
    table = Table(server, act(state, 0, claim(RED_FOUR, "4 red")), NAMES[:3], "uk-cynical")
    clara = table.seat(person(SMALL_PHONE), 2)
    clara.click("Leaves on the Tracks")
    expect(clara.stack.locator(".reading")).to_be_visible()
    table.act(1, event("sofa-on-the-lines"))
    for part in (".played", ".reading"):
        expect(clara.stack.locator(part)).to_be_in_viewport(ratio=0.95)


def test_hold_on_adds_time_once_and_the_space_bar_passes(seated):
    ada, brunel = seated(position("4 red", events={1: ["busing"]}), browsers=2)
    ada.play(claim(RED_FOUR, "4 red"))
    answer(brunel, None, "Hold on")
    expect(ada.log).to_contain_text("Someone asked for 20 seconds more.")
    assert int(ada.page.get_by_role("timer").inner_text().split()[0]) > 20
    expect(brunel.button("Hold on")).to_be_disabled()
    expect(brunel.button("Pass", exact=True)).to_be_enabled()
    brunel.route(BRIDGE).focus()
    brunel.page.keyboard.press("Space")
    expect(ada.route(RED_FOUR)).to_have_attribute("data-owner", "red")
    expect(brunel.decision).to_be_hidden()


def test_a_route_picked_while_waiting_outlasts_a_rivals_claim_and_a_reload(server, person):
    state = position("4 red", events={1: ["sofa-on-the-lines"]}, hands={1: "4 green"})
    table = Table(server, state, preset="uk-cynical")
    brunel = table.seat(person(), 1)
    brunel.pick_route(BRIDGE)
    table.act(0, claim(RED_FOUR, "4 red"))
    expect(brunel.route(RED_FOUR).locator(".map-train").first).to_have_attribute("href", "#map-carriage-red")
    brunel.event_card("sofa-on-the-lines").click()
    brunel.page.goto("about:blank")
    table.act(1, PASS)
    table.seat(brunel, 1)
    brunel.click("Claim route")
    expect(brunel.route(BRIDGE)).to_have_attribute("data-owner", "blue")
    expect(brunel.decision).to_be_hidden()


def test_a_silent_window_ends_by_itself(seated):
    ada = seated(position("4 red", events={1: ["busing"]}, options={"window_seconds": 1}))
    ada.play(claim(RED_FOUR, "4 red"))
    expect(ada.route(RED_FOUR)).to_have_attribute("data-owner", "red")


def test_passing_for_me_is_a_choice_and_is_on_among_bots(server, person, seated):
    state = position("4 red", events={1: ["busing", "public-outrage"]})
    ada, brunel = seated(state, browsers=2)
    expect(brunel.page.get_by_role("checkbox", name="may hint at your hand")).not_to_be_checked()
    brunel.page.get_by_label("Pass for me").check()
    ada.play(claim(RED_FOUR, "4 red"))
    expect(ada.route(RED_FOUR)).to_have_attribute("data-owner", "red")

    player = server.register("Ada")
    alone = person().open_as(
        player, f"{server.url}/games/{store_position(server.database, state, [player, 'easy'])}"
    )
    expect(alone.page.get_by_label("Pass for me")).to_be_checked()


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_card_of_ones_own_goes_with_a_claim(seated, device):
    ada = seated(position("3 green", events={0: ["electrification"]}), device=device)
    ada.show("events")
    ada.press(ada.event_card("electrification"))
    ada.pick_route(BRIDGE)
    expect(ada.decision.locator(".bill li")).to_have_text(["3 green", "+1 bridge", "−1 Electrification"])
    ada.click("Claim route")
    expect(ada.route(BRIDGE)).to_have_attribute("data-owner", "red")


def test_a_track_is_closed_and_reopened_from_the_map(seated):
    events = {0: ["government-white-paper"], 1: ["new-historical-railway"]}
    ada, brunel = seated(position(events=events, routes={1: [RED_FOUR]}), browsers=2)
    ada.event_card("government-white-paper").click()
    ada.pick_route(RED_FOUR)
    expect(ada.decision).to_contain_text("Brunel’s Inverness–Aberdeen")
    ada.click("Play it as my turn")
    expect(brunel.stack).to_contain_text("Ada, on your Inverness–Aberdeen")
    answer(brunel, "government-white-paper", "Pass")
    expect(brunel.page.locator(".since")).to_contain_text("You lost Inverness–Aberdeen, and its 7 points.")
    expect(ada.route(RED_FOUR)).to_have_accessible_name("Inverness–Aberdeen, 4 red, closed")
    brunel.event_card("new-historical-railway").click()
    brunel.pick_route(RED_FOUR)
    brunel.click("Play it", exact=True)
    expect(ada.route(RED_FOUR)).to_have_accessible_name("Inverness–Aberdeen, 4 red")


def test_a_player_is_named_on_their_panel_and_cards_on_display_sit_by_their_owner(seated):
    ada = seated(position(events={0: ["vandalism-is-rife", "son-of-brunel"]}))
    ada.event_card("vandalism-is-rife").click()
    ada.click("Name Brunel")
    ada.click("Play it", exact=True)
    expect(ada.page.locator(".player").nth(1).get_by_role("img", name="44 trains left")).to_be_visible()
    ada.event_card("son-of-brunel").click()
    ada.click("Play it", exact=True)
    expect(ada.page.locator(".player").first.get_by_role("button", name="Son of Brunel")).to_be_visible()


def test_a_track_is_added_beside_a_rivals(seated):
    ada = seated(position("4 blue", events={0: ["compulsory-purchase"]}, routes={1: [RED_FOUR]}))
    ada.event_card("compulsory-purchase").click()
    ada.pick_route(RED_FOUR)
    ada.click("Claim route")
    expect(ada.route(f"{RED_FOUR}:2")).to_have_attribute("data-owner", "red")
    ada.page.reload()
    expect(ada.route(f"{RED_FOUR}:2")).to_have_attribute("data-added", "true")


def test_a_claim_is_moved_in_its_window(seated):
    ada, brunel = seated(position("4 red", events={1: ["ministerial-intervention"]}), browsers=2)
    ada.play(claim(RED_FOUR, "4 red"))
    brunel.stack.get_by_role("button", name="Ministerial Intervention").click()
    brunel.pick_route("carlisle:glasgow:2")
    brunel.click("Hold on")
    expect(brunel.button("Hold on")).to_be_disabled()
    brunel.click("Play it", exact=True)
    expect(ada.route("carlisle:glasgow:2")).to_have_attribute("data-owner", "red")


def test_a_waiver_is_offered_once_the_tunnels_cards_are_turned(seated):
    ada = seated(position("3 blue", events={0: ["immigrant-workers"]}, deck="3 blue 9 white"))
    ada.play(claim("aberystwyth:cardiff", "3 blue"))
    expect(ada.decision).to_contain_text("Play a card that waives it")
    ada.decision.get_by_role("button", name="Immigrant Workers").click()
    ada.click("Play it", exact=True)
    expect(ada.route("aberystwyth:cardiff")).to_have_attribute("data-owner", "red")


def test_compensation_and_a_reshuffle_are_aimed_at_cards(seated):
    events = {0: ["win-compensation"], 1: ["cabinet-reshuffle"]}
    ada, brunel = seated(position(events=events, hands={1: "3 red 2 blue"}, deck="30 white"), browsers=2)
    ada.event_card("win-compensation").click()
    ada.slot(2).click()
    ada.click("Play it", exact=True)
    expect(ada.hand()).to_have_accessible_name("1 green")
    ada.play(draw())
    expect(ada.status).to_have_text("Take your second card.")
    ada.play(draw())
    expect(brunel.event_card("cabinet-reshuffle")).to_have_attribute("data-playable", "true")
    brunel.event_card("cabinet-reshuffle").click()
    for name in ("3 red", "3 red", "2 blue"):
        brunel.click(name, exact=True)
    brunel.click("Play it as my turn")
    expect(brunel.button("3 white", exact=True)).to_be_visible()


def test_two_are_drawn_one_is_kept_and_the_hand_limit_is_met(seated):
    events = {0: ["busing", "eu-directive", "public-outrage"]}
    ada = seated(position(events=events, options={"event_draw": "two_keep_one", "hand_limit": 3}))
    ada.click("Draw an event card")
    ada.click("Draw", exact=True)
    for verb, card in (("Keep", "Electrification"), ("Discard", "Public Outrage")):
        expect(ada.button("Pick a card")).to_be_disabled()
        ada.page.locator(".card-choices").get_by_role("button", name=card).click()
        ada.click(f"{verb} {card}")
    expect(ada.page.locator(".event-hand .event-title")).to_have_text(
        ["Busing", "EU Directive", "Electrification"]
    )
    expect(ada.status).to_have_text("It is Brunel’s turn.")

    ada.event_card("eu-directive").click()
    ada.click("Discard", exact=True)
    ada.click("Really discard")
    expect(ada.log).to_contain_text("Ada discarded EU Directive.")


def test_the_score_sheet_shows_what_busing_and_sleaze_did(seated):
    state = cynical_positions.position(
        "4 red",
        events={0: ["busing", "sleaze-honours-for-cash"]},
        routes={0: ["budapest:sarajevo"]},
        tickets={0: ["budapest:sofia"]},
        final_turns=1,
    )
    ada = seated(state)
    ada.event_card("sleaze-honours-for-cash").click()
    ada.click("4 red", exact=True)
    ada.click("Play it as my turn")
    account = ada.page.locator('.account[data-seat="0"]')
    expect(account).to_contain_text("Sleaze: Honours For Cash+4")
    expect(account).to_contain_text("Busing completes Budapest–Sofia by way of Sarajevo–Sofia")
    expect(account.locator(".account-total")).to_have_text("35")
    expect(ada.log).to_contain_text(
        "Ada played Busing, and completed Budapest–Sofia by way of Sarajevo–Sofia."
    )


def test_the_rules_at_the_table_are_this_games(seated):
    options = {"bonus": "none", "stations": 0, "hand_limit": 5, "event_draw": "two_keep_both"}
    ada = seated(position(options=options, players=4))
    ada.click("How to play")
    rules = ada.page.locator("dialog")
    for words in ("Nobody gets a bonus", "brings two cards.", "You may hold 5.", "has 60 s to respond"):
        expect(rules).to_contain_text(words)
    for words in ("ongest path", "a station", "late ban", "With 2 or 3"):
        expect(rules).not_to_contain_text(words)
