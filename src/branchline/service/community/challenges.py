"""Challenges: one player offers another a game, which is dealt as soon as they accept."""

from collections.abc import Sequence
from typing import Annotated, Literal, cast

from pydantic import Field
from sqlalchemy import Connection
from typing_extensions import TypedDict

from branchline.service.alerts.alert import Alert, AlertKind
from branchline.service.alerts.sender import Alerts
from branchline.service.community.challenge_terms import ChallengeTerms, lobby_for
from branchline.service.game.access import Visitor
from branchline.service.game.settings import DAY, read_settings
from branchline.service.game.summary import PlayerInfo
from branchline.service.lobby import lobbies
from branchline.service.support.clock import Moment, moment
from branchline.service.support.errors import Conflict, Forbidden, NotFound, ServiceError
from branchline.service.support.ids import new_id
from branchline.service.table.cache import TableCache
from branchline.service.table.context import Change, Context
from branchline.service.table.table import Table
from branchline.store.queries import players
from branchline.store.queries.community import challenges, standings
from branchline.store.queries.community.challenges import Challenge, DeclineReason, Named
from branchline.store.queries.players import Player
from branchline.titles import PRESETS

OPEN_SECONDS = {"bank": 15 * 60, "none": DAY, "days": 7 * DAY}
"""By the kind of clock. One that runs in minutes must not start long after its challenger has gone."""
MOST_OPEN = 20
MOST_UNACCEPTED = 3
"""To one player in a day."""
MOST_LISTED = 100
WAITING_SECONDS = 60


class ChallengeInfo(ChallengeTerms):
    id: str
    challenger: PlayerInfo
    opponent: PlayerInfo
    status: Literal["open", "accepted", "declined", "withdrawn", "expired"]
    game_id: Annotated[str | None, Field(description="Once it is accepted.")]
    reason: Annotated[DeclineReason | None, Field(description="Why it was declined, if they said.")]
    created_at: Moment
    expires_at: Moment


class ChallengeList(TypedDict):
    incoming: Annotated[list[ChallengeInfo], Field(description="The open ones, newest first.")]
    outgoing: Annotated[list[ChallengeInfo], Field(description="The open ones, then recent outcomes.")]


class PossibleOpponent(PlayerInfo):
    program: bool
    played: Annotated[bool, Field(description="You have played them.")]
    waiting_for: Annotated[
        list[str] | None, Field(description="For a program that is online: the presets that it plays.")
    ]


class Challenges:
    def __init__(self, context: Context, tables: TableCache, alerts: Alerts, for_members: bool) -> None:
        self._context = context
        self._database = context.database
        self._now = context.clock.now
        self._tables = tables
        self._alerts = alerts
        self._for_members = for_members

    async def opponents(self, player: Player, search: str) -> list[PossibleOpponent]:
        found = await self._database.read(
            standings.opponents, player.id, self._for_members, search, MOST_LISTED, self._now()
        )
        return [cast(PossibleOpponent, opponent._asdict()) for opponent in found]

    async def set_waiting(self, player: Player, presets: Sequence[str]) -> None:
        """Presets that this server lacks are left out, so that a newer program can wait here."""
        if not player.program:
            raise Forbidden("not_a_program", "Only a player that was made as a bot can wait for challenges.")
        known = [preset for preset in PRESETS if preset in presets]
        until = self._now() + WAITING_SECONDS if known else None
        await self._database.write(challenges.set_waiting, player.id, known, until)

    async def send(self, challenger: Player, opponent_id: str, terms: ChallengeTerms) -> ChallengeInfo:
        now, clock = self._now(), read_settings(dict(terms["settings"])).clock
        challenge = Challenge(new_id(), challenger.id, opponent_id, terms, now, now + OPEN_SECONDS[clock])
        stored = await self._database.write(_store, challenge, self._for_members)
        if isinstance(stored, ServiceError):
            raise stored
        if not stored.challenge.hidden:
            self._alert(opponent_id, "challenge", challenger, challenge, "/challenges")
        return self._info(stored)

    async def of_player(self, player: Player) -> ChallengeList:
        now = self._now()
        incoming = await self._database.read(challenges.incoming, player.id, now, MOST_LISTED)
        outgoing = await self._database.read(challenges.outgoing, player.id, now, now - DAY, MOST_OPEN)
        return {"incoming": list(map(self._info, incoming)), "outgoing": list(map(self._info, outgoing))}

    async def get(self, player: Player, challenge_id: str) -> ChallengeInfo:
        return self._info(await self._find(player, challenge_id))

    async def accept(self, player: Player, challenge_id: str) -> Table:
        """Accepting again gives the same game, and deals it if a fault came between."""
        challenge = (await self._find(player, challenge_id)).challenge
        _check_own(player, challenge.opponent_id)
        challenger = await self._database.read(players.get, challenge.challenger_id)
        if challenger and challenge.status == "open":
            game = await lobby_for(self._context, challenge.terms, challenger, player)
            if await self._database.write(challenges.close, challenge.id, "accepted", self._now(), game):
                self._context.announce(Change(game.id, None, game))
                self._alert(challenger.id, "challenge_accepted", player, challenge, f"/games/{game.id}")
        accepted = await self._expect(player, challenge_id, "accepted")
        table = await self._tables.get(accepted["game_id"] or "")
        await lobbies.sit(table, Visitor(player))
        return table

    async def close(
        self,
        player: Player,
        challenge_id: str,
        status: Literal["declined", "withdrawn"],
        reason: DeclineReason | None = None,
    ) -> ChallengeInfo:
        challenge = (await self._find(player, challenge_id)).challenge
        _check_own(player, challenge.opponent_id if status == "declined" else challenge.challenger_id)
        closed = await self._database.write(challenges.close, challenge.id, status, self._now(), None, reason)
        if closed and status == "declined":
            self._alert(challenge.challenger_id, "challenge_declined", player, challenge, "/challenges")
        return await self._expect(player, challenge_id, status)

    def _alert(self, player_id: str, kind: AlertKind, other: Player, challenge: Challenge, path: str) -> None:
        alert = Alert(kind, {"name": other.name, "preset": challenge.terms["preset"]}, path)
        if kind == "challenge":
            alert = alert._replace(seconds=challenge.expires_at - challenge.created_at)
        self._alerts.send(player_id, alert)

    async def _expect(self, player: Player, challenge_id: str, status: str) -> ChallengeInfo:
        info = await self.get(player, challenge_id)
        if (outcome := info["status"]) != status:
            raise Conflict("challenge_closed", f"That challenge is already {outcome}.", outcome=outcome)
        return info

    async def _find(self, player: Player, challenge_id: str) -> Named:
        found = await self._database.read(challenges.get, challenge_id, player.id)
        if found is None:
            raise NotFound("unknown_challenge", "There is no such challenge.")
        return found

    def _info(self, named: Named) -> ChallengeInfo:
        challenge = named.challenge
        expired = challenge.status == "open" and challenge.expires_at <= self._now()
        return {
            "id": challenge.id,
            "challenger": {"id": challenge.challenger_id, "name": named.challenger},
            "opponent": {"id": challenge.opponent_id, "name": named.opponent},
            "status": "expired" if expired else challenge.status,
            "game_id": challenge.game_id,
            "reason": challenge.reason,
            "created_at": moment(challenge.created_at),
            "expires_at": moment(challenge.expires_at),
            **cast(ChallengeTerms, challenge.terms),
        }


def _check_own(player: Player, owner_id: str) -> None:
    if player.id != owner_id:
        raise Forbidden("not_your_answer", "A challenger may withdraw, and their opponent accept or decline.")


def _store(connection: Connection, new: Challenge, for_members: bool) -> Named | ServiceError:
    """In one write, so that the limits hold across servers. A blocked challenger meets the same ones."""
    if not standings.may_challenge(
        connection, new.challenger_id, new.opponent_id, for_members, new.created_at
    ):
        detail = "You can challenge someone you have played, a fellow member, or a player on a leaderboard."
        return Forbidden("cannot_challenge", detail)
    if challenges.has_blocked(connection, new.challenger_id, new.opponent_id):
        return Conflict("you_blocked", "You have blocked that player. Unblock them first.")
    sent = challenges.sent(connection, new, new.created_at - DAY)
    if sent.open_to_opponent:
        return Conflict("already_challenged", "That player has yet to answer your last challenge.")
    if sent.unaccepted_by_opponent >= MOST_UNACCEPTED:
        detail = f"That player has not accepted {MOST_UNACCEPTED} of your challenges today. Try tomorrow."
        return Conflict("challenged_too_often", detail, most=MOST_UNACCEPTED)
    if sent.open >= MOST_OPEN:
        detail = f"You have {MOST_OPEN} open challenges. Withdraw one first."
        return Conflict("too_many_challenges", detail, most=MOST_OPEN)
    challenges.forget(connection, new.created_at - DAY)
    hidden = challenges.has_blocked(connection, new.opponent_id, new.challenger_id)
    challenges.add(connection, new._replace(hidden=hidden))
    stored = challenges.get(connection, new.id, new.challenger_id)
    assert stored is not None
    return stored
