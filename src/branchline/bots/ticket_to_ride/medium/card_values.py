"""What an event card is worth in hand, in points of lead. A card that is not named here is never played."""

from branchline.bots.ticket_to_ride.model.game import GameModel

CANCELLERS = ("stuck-in-a-quango", "eu-directive", "new-transport-minister", "transport-minister-lied")
TUNNELLERS = ("wrong-type-of-snow", "heatwave-buckling-rails", "incompetent-contractors-tunnel")
SURCHARGES = (
    *TUNNELLERS,
    "incompetent-contractors-bridge",
    "sofa-on-the-lines",
    "leaves-on-the-tracks",
    "non-tilting-tilting-train",
)
BAN_TRAINS = 10

# These set one rival back, so they are worth less the more rivals there are.
HOSTILE = {
    "government-white-paper": 22.0,
    "government-mandate": 3.0,
    "ministerial-mandate": 6.0,
    "gov-punctuality-targets": 7.0,
    "ministerial-intervention": 6.0,
    "not-in-my-back-yard": 2.0,
    "vandalism-is-rife": 1.0,
    **dict.fromkeys(SURCHARGES, 2.6),
}
HELPFUL = {
    "government-meddling": 16.0,
    "pending-general-election": 6.0,
    "busing": 5.0,
    "compulsory-purchase": 4.0,
    "influence-with-civil-servants": 4.0,
    **dict(zip(CANCELLERS, (4.1, 4.1, 4.0, 4.0), strict=True)),
    "government-privatisation": 2.5,
    "win-compensation": 2.2,
    "transport-monopoly": 2.0,
    "new-rail-company": 1.6,
    "electrification": 1.6,
    "high-speed-tilting-train": 1.5,
    "cabinet-reshuffle": 1.2,
    "competent-contractors": 1.2,
    "immigrant-workers": 1.1,
    "tunnel-to-victory": 1.0,
    "grant-from-eu": 1.0,
    "sleaze-honours-for-cash": 1.0,
    "son-of-brunel": 0.7,
    "new-historical-railway": 0.6,
    "shareholder-anger": 0.3,
    "stock-market-crash": 0.2,
    "public-outrage": 0.0,
}


def usual_worth(model: GameModel, card: str) -> float:
    return HELPFUL.get(card, 0.0) + HOSTILE.get(card, 0.0) / len(model.rivals)


def worth_keeping(model: GameModel, card: str) -> float:
    """The card's value in hand. It falls to nothing as the chances to play the card run out."""
    return usual_worth(model, card) * min(1.0, chances_left(model) / 5)


def chances_left(model: GameModel) -> float:
    """About how many more rounds there are in which to play cards."""
    if model.last_turn:
        return 0.0
    ban = BAN_TRAINS - 2 if model.situation.options.get("late_ban") else 0
    rounds = min(model.turns_to_end(player["trains"] - ban, player["cards"]) for player in model.players)
    return max(0.0, rounds - 2) if ban else rounds + 1


def leader(model: GameModel) -> int:
    """The rival who looks likeliest to win. Of equals, the next to play."""

    def promise(seat: int) -> float:
        player = model.players[seat]
        return float(player["score"] + 1.5 * min(player["trains"], player["cards"]) + 4 * player["tickets"])

    return max(model.rivals, key=promise)


def share(model: GameModel, rival: int) -> float:
    """How much of a rival's loss is the bot's gain."""
    return 1.0 if len(model.rivals) == 1 else (1.5 if rival == leader(model) else 0.7) / len(model.rivals)
