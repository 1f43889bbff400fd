"""The HTTP routes. The token alone says which episode a request is about, so no path can name another's."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import Struct
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, Router
from starlette.types import ASGIApp

from preceptor.apps.rl import forms
from preceptor.apps.rl.reward import Reward, terminated_and_truncated
from preceptor.apps.server.desk import UNKNOWN_OUTCOME, Desk, holder_of, log
from preceptor.apps.server.doors import Seat, Ticket
from preceptor.core.errors import ToolError
from preceptor.runs.database import StoreError
from preceptor.runs.durable import DurableEpisode
from preceptor.runs.storage.records import Record
from preceptor.transports.fhir_door import fhir_routes
from preceptor.transports.gatekeeper import Refused, new_token, plain_refusal, same_token

T = TypeVar("T")
Json = dict[str, Any]

_STATUS = {"unknown_task": 404, "no_more_tasks": 410, "server_error": 503}
_SEALED = ("task", "variant", "criteria", "unscored")
"""These name the task or its key, which would help with the twin."""


class Caller(NamedTuple):
    episode: str | None
    """None for the server's own token."""


class _Wish(Struct, forbid_unknown_fields=True):
    task: str | None = None


class _Step(Struct, forbid_unknown_fields=True):
    action: Any


class Routes:
    def __init__(self, desk: Desk, token: str, reward: Reward) -> None:
        self._desk, self._token, self._reward = desk, token, reward
        self._seat = Seat(desk, "http", once=False)

    def identify(self, token: str) -> Caller | None:
        if same_token(token, self._token):
            return Caller(None)
        try:
            episode = self._desk.held_by(holder_of(token))
        except StoreError as error:
            log.error("Error: %s", error)
            raise Refused(503, "The server cannot read its run, and nothing was done.") from None
        return Caller(episode) if episode else None

    async def door_for(self, request: Request | None) -> Seat | Ticket:
        """Every protocol that is mounted here finds its episode this way."""
        assert request
        episode = request.state.caller.episode
        return Ticket(self._desk, episode) if episode else self._seat

    async def briefed(self, request: Request | None) -> Seat | Ticket:
        door = await self.door_for(request)
        door.begin()
        return door

    def router(self, mcp: ASGIApp) -> Router:
        routes = [
            Route("/mcp", mcp),
            *fhir_routes(self.door_for),
            _route("POST", "/episodes", self._create, 201),
            _route("GET", "/episode", self._status),
            _route("POST", "/reset", self._reset),
            _route("POST", "/step", self._step),
        ]
        return Router(routes)

    async def _create(self, request: Request) -> Json:
        episode, token = await self._hand_out(request)
        urls = {"mcp_url": f"{request.base_url}mcp", "fhir_url": f"{request.base_url}fhir"}
        return self._described(episode) | {"token": token} | urls

    async def _status(self, request: Request) -> Json:
        return self._described(self._own_episode(request))

    async def _reset(self, request: Request) -> Json:
        episode, token = await self._hand_out(request)
        seen = forms.first_observation(episode.brief, episode.tools)
        return {"episode": episode.id, "token": token, "observation": seen, "info": {}}

    async def _step(self, request: Request) -> Json:
        episode = self._own_episode(request)
        action = (await _body(request, _Step)).action
        result = await self._desk.act(episode, lambda live: forms.step(live, action))
        record = episode.record
        info = self._info(record) if record else {}
        terminated, truncated = terminated_and_truncated(record.ending if record else None)
        return {
            "observation": forms.observation(result),
            "reward": info.get("reward", 0.0),
            "terminated": terminated,
            "truncated": truncated,
            "info": info,
        }

    async def _hand_out(self, request: Request) -> tuple[DurableEpisode, str]:
        if request.state.caller.episode:
            raise HTTPException(403, "Only the server's token can start an episode.")
        wish, token = await _body(request, _Wish), new_token()
        return self._desk.hand_out(holder_of(token), wish.task), token

    def _own_episode(self, request: Request) -> DurableEpisode:
        if not (episode := request.state.caller.episode):
            raise HTTPException(403, "Send the token that POST /episodes or POST /reset gave for the episode.")
        return self._desk.episode(episode)

    def _described(self, episode: DurableEpisode) -> Json:
        brief, record = episode.brief, episode.record
        images: Json = {"images": forms.encoded(brief.images)} if brief.images else {}
        return {
            "episode": episode.id,
            "brief": {"role": brief.role, "system": brief.system, "text": brief.text} | images,
            "ended": record is not None,
            "result": self._info(record) if record else None,
        }

    def _info(self, record: Record) -> Json:
        return {name: value for name, value in self._reward.info(record).items() if name not in _SEALED}


def _route(method: str, path: str, answer: Callable[[Request], Awaitable[Json]], status: int = 200) -> Route:
    async def endpoint(request: Request) -> Response:
        try:
            return JSONResponse(await answer(request), status, {"Cache-Control": "no-store"})
        except HTTPException as error:
            return plain_refusal(error.status_code, error.detail)
        except ToolError as error:
            return plain_refusal(_STATUS[error.code], str(error))
        except StoreError as error:
            log.error("Error: %s", error)
            return plain_refusal(503, UNKNOWN_OUTCOME)

    return Route(path, endpoint, methods=[method])


async def _body(request: Request, kind: type[T]) -> T:
    try:
        return msgspec.json.decode((await request.body()).strip() or b"{}", type=kind)
    except (msgspec.DecodeError, RecursionError, UnicodeDecodeError) as error:
        raise HTTPException(400, f"The body cannot be read: {error}.") from None
