"""Which event cards the bot would rather keep."""

from collections.abc import Iterable

from branchline.rules.core.protocol import Json

_BEST_FIRST = (
    "busing",
    "pending-general-election",
    "government-meddling",
    "compulsory-purchase",
    "electrification",
    "win-compensation",
    "transport-monopoly",
    "high-speed-tilting-train",
    "new-rail-company",
    "government-privatisation",
    "influence-with-civil-servants",
    "ministerial-mandate",
    "gov-punctuality-targets",
    "government-white-paper",
    "ministerial-intervention",
    "stuck-in-a-quango",
    "eu-directive",
    "new-transport-minister",
    "transport-minister-lied",
    "tunnel-to-victory",
    "grant-from-eu",
    "government-mandate",
    "sofa-on-the-lines",
    "leaves-on-the-tracks",
    "non-tilting-tilting-train",
    "incompetent-contractors-bridge",
    "incompetent-contractors-tunnel",
    "wrong-type-of-snow",
    "heatwave-buckling-rails",
    "competent-contractors",
    "immigrant-workers",
    "sleaze-honours-for-cash",
    "cabinet-reshuffle",
    "son-of-brunel",
    "vandalism-is-rife",
    "not-in-my-back-yard",
    "new-historical-railway",
    "shareholder-anger",
    "stock-market-crash",
    "public-outrage",
)
WORTH = {card: rank for rank, card in enumerate(reversed(_BEST_FIRST), 1)}


def least_useful(actions: Iterable[Json]) -> Json:
    """Of some plays or discards, the one whose card will be missed least."""
    return min(actions, key=lambda action: WORTH.get(action["card"], 0))
