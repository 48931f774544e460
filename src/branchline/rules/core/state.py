"""A base for states that pydantic saves and loads."""

from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator

from branchline.rules.core.protocol import Terms
from branchline.rules.core.shuffle import Stream


@dataclass(frozen=True, kw_only=True, repr=False)
class BaseState:
    """What every state holds. Subclass it as a frozen dataclass.

    A snapshot holds neither the terms nor the seed: `Title.load` passes them as pydantic's context.
    """

    seed_hash: str
    """For views. It is not the hash of the stream's seed in a state that was dealt from a view."""
    terms: Annotated[
        Terms[Any], PlainValidator(lambda _, info: info.context), PlainSerializer(lambda _: None)
    ]
    stream: Annotated[
        Stream,
        PlainValidator(lambda used, info: Stream(info.context.seed, used)),
        PlainSerializer(lambda stream: stream.used),
    ]
