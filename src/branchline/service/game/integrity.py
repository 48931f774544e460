"""The check on a game that is being loaded, so that damage shows at once and harms no other game."""

from branchline.service.game.access import Visitor
from branchline.service.game.live_state import LiveState
from branchline.service.game.summary import summarise
from branchline.service.support.public_url import PublicUrl
from branchline.store.damage import Damaged, as_damage


def check(live: LiveState, site: PublicUrl) -> None:
    game, position = live.game, live.position
    with as_damage("its summary"):
        summarise(game, Visitor(None), site)
    if position is None:
        if game.status in ("playing", "finished"):
            raise Damaged("its set-up is missing")
        return
    if len(position.prompts) != len(game.seats):
        raise Damaged("a seat is missing")
    if (game.status == "finished") != (position.result() is not None):
        raise Damaged("its status does not fit its moves")
    with as_damage(f"its position at version {position.version}"):
        for viewer in (None, *range(len(game.seats))):
            position.version_for(viewer)
            position.view(viewer)
