"""Players' tokens and codes. Only their hashes are stored."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select

from branchline.store.queries import players
from branchline.store.queries.players import Player
from branchline.store.schema import tokens

TokenKind = Literal["device", "api", "recovery", "link"]
"""The first two are sent with calls. The others are codes, which buy a device's token."""


class Token(NamedTuple):
    id: str
    player_id: str
    kind: TokenKind
    label: str
    created_at: float


class Identity(NamedTuple):
    player: Player
    token: Token


_COLUMNS = [tokens.c[name] for name in Token._fields]
# Built once: nearly every call asks it.
_BY_HASH = select(*_COLUMNS).where(tokens.c.hash == bindparam("hash"))


def add(connection: Connection, token: Token, secret_hash: str) -> None:
    connection.execute(insert(tokens), {**token._asdict(), "hash": secret_hash})


def identify(connection: Connection, secret_hash: str) -> Identity | None:
    row = connection.execute(_BY_HASH, {"hash": secret_hash}).first()
    player = players.get(connection, row.player_id) if row else None
    return Identity(player, Token(*row)) if row and player else None


def of_player(connection: Connection, player_id: str) -> list[Token]:
    query = select(*_COLUMNS).where(tokens.c.player_id == player_id)
    return [Token(*row) for row in connection.execute(query.order_by(tokens.c.created_at, tokens.c.id))]


def still_valid(connection: Connection, token_ids: Sequence[str]) -> set[str]:
    return set(connection.scalars(select(tokens.c.id).where(tokens.c.id.in_(token_ids))))


def remove(connection: Connection, player_id: str, token_id: str) -> bool:
    query = delete(tokens).where(tokens.c.player_id == player_id, tokens.c.id == token_id)
    return connection.execute(query).rowcount > 0


def remove_kinds(connection: Connection, player_id: str, kinds: Collection[TokenKind], but: str = "") -> None:
    connection.execute(
        delete(tokens).where(tokens.c.player_id == player_id, tokens.c.kind.in_(kinds), tokens.c.id != but)
    )
