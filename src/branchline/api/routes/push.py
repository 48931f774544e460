"""Routes for turn alerts by Web Push."""

from typing import Annotated

from fastapi import Request, Response
from pydantic import ConfigDict, Field
from typing_extensions import TypedDict

from branchline.api.auth import Owner, Services, answer, nothing
from branchline.api.lazy_router import LazyRouter
from branchline.api.problems import documented
from branchline.api.schemas import Body
from branchline.store.queries.subscriptions import Subscription

router = LazyRouter(tags=["Alerts"])

_LONGEST_ORIGIN = 270
_Key = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,128}={0,2}$")]


class PushKeys(Body):
    p256dh: _Key
    auth: _Key


class PushSubscription(Body):
    """As a browser's `PushSubscription.toJSON()` gives it."""

    model_config = ConfigDict(extra="ignore")

    endpoint: str = Field(max_length=2000)
    keys: PushKeys


class PushKey(TypedDict):
    key: Annotated[str, Field(description="For `applicationServerKey`.")]


@router.get("/push-key", response_model=PushKey)
async def get_push_key(service: Services) -> Response:
    """The public key that this server signs its push messages with."""
    return answer({"key": service.push.public_key()})


@router.put("/players/me/push", status_code=204, responses=documented(400))
async def subscribe(service: Services, owner: Owner, request: Request, body: PushSubscription) -> Response:
    """Sends this device an alert when a game waits for the player and they are not looking at it."""
    origin = request.headers.get("origin", "")[:_LONGEST_ORIGIN] or None
    await service.push.subscribe(
        Subscription(owner.token.id, body.endpoint, body.keys.p256dh, body.keys.auth, origin)
    )
    return nothing()


@router.delete("/players/me/push", status_code=204)
async def unsubscribe(service: Services, owner: Owner) -> Response:
    """Ends this device's alerts."""
    await service.push.unsubscribe(owner.token.id)
    return nothing()
