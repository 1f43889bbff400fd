"""A model behind an HTTP API: retries, limits and accounting, which are the same for every provider."""

import asyncio
import json
import sys
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec import structs

from preceptor.core.errors import ContextFull, InputError, ProviderError
from preceptor.core.messages import Message, Reply, Usage
from preceptor.core.tools import ToolSpec
from preceptor.models.dialect import CallIds, Dialect, Json
from preceptor.models.endpoint import public_address
from preceptor.models.failures import (
    MALFORMED,
    NEEDS_RESPONSES,
    NO_RESPONSE,
    TAKES_NO_IMAGES,
    RequestFailed,
    lower_limit,
    pause_after,
    status_of,
)
from preceptor.models.prices import known_price
from preceptor.models.settings import Price
from preceptor.models.throttle import Throttle, off_the_clock, throttle_for
from preceptor.models.vendors import vendor_of

CHECK_PROMPT = "Reply with the word OK."
SHORTEST_REPLY = 16
"""Tokens. A window with less room than this is full."""
LONGEST_PAUSE = 600
"""Seconds. If a server asks for more, the episode is left for a resumed run."""
MOST_ADAPTATIONS = 3
PATIENCE = 5
"""A request that is rate-limited while others get through has this many times its retries."""
LEFT_OUT = "\n[An image is left out here, since this model takes none.]"


class Connection(NamedTuple):
    loop: asyncio.AbstractEventLoop
    client: Any
    slots: asyncio.Semaphore
    throttle: Throttle


class ServedModel:
    def __init__(self, dialect: Dialect) -> None:
        settings = self._settings = dialect.settings
        self._dialect = dialect
        self._thinking = max(settings.reasoning, 0) if isinstance(settings.reasoning, int) else 0
        self._connection: Connection | None = None
        self._takes_images = settings.images > 0
        self.name = settings.model
        self.address = public_address(dialect.endpoint.url).rstrip("/")
        self.vendor = vendor_of(settings.served_name)
        self.priced = self._price() is not None
        self.parameters = settings.parameters()

    async def reply(
        self,
        messages: Sequence[Message],
        tools: Sequence[ToolSpec],
        output_tokens: int,
        extra: Json | None = None,
    ) -> Reply:
        """`extra` holds raw fields for this request alone."""
        connection = self._connect()
        with off_the_clock():
            await connection.slots.acquire()
        try:
            return await self._retried(
                lambda: self._ask(messages, tools, output_tokens, extra or {}), connection.throttle
            )
        except RequestFailed as failure:
            error = ContextFull if failure.kind == "overflow" else ProviderError
            raise error(self._describe(failure)) from None
        finally:
            connection.slots.release()

    def cost(self, usage: Usage) -> float | None:
        """A reply without token counts has an unknown cost, not none."""
        price = self._price(usage.input)
        return price.cost(usage) if price and usage.input else None

    async def check(self, tools: Sequence[ToolSpec] = ()) -> None:
        try:
            await self._ask([Message("user", CHECK_PROMPT)], tools, SHORTEST_REPLY, {})
        except RequestFailed as failure:
            # A busy server is not the user's mistake, and the run's own retries will deal with it.
            if failure.kind != "transient" or failure.status in (NO_RESPONSE, MALFORMED, 501):
                raise InputError(f"{self._describe(failure)} {self._advice(failure)}") from None

    async def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection and connection.loop is asyncio.get_running_loop():
            await self._dialect.disconnect(connection.client)

    def _price(self, prompt_tokens: int = 0) -> Price | None:
        if self._settings.price or self._dialect.endpoint.custom:
            return self._settings.price
        return known_price(self._settings, prompt_tokens)

    def _connect(self) -> Connection:
        """A client's sockets belong to one event loop, so another loop gets a new client."""
        loop = asyncio.get_running_loop()
        if not self._connection or self._connection.loop is not loop:
            slots = asyncio.Semaphore(self._settings.concurrency or sys.maxsize)
            # Providers set their limits for each account and model.
            throttle = throttle_for((self._dialect.endpoint, self.name), self.name)
            self._connection = Connection(loop, self._dialect.connect(), slots, throttle)
        return self._connection

    async def _retried(self, ask: Callable[[], Awaitable[Reply]], throttle: Throttle) -> Reply:
        retries, began = self._settings.retries, throttle.cuts
        faults = refusals = 0
        while True:
            async with throttle.place():
                sent = throttle.cuts
                try:
                    reply = await ask()
                except RequestFailed as failure:
                    if failure.kind != "transient" or (failure.asked_pause or 0) > LONGEST_PAUSE:
                        raise
                    if failure.asks_for_less:
                        # A refusal that came with others' is the round that has already been counted.
                        in_vain = max(throttle.cuts_in_vain(began) - (sent != throttle.cuts), 0)
                        if faults + in_vain >= retries or refusals >= retries * PATIENCE:
                            throttle.pause(failure.asked_pause or 0)
                            raise
                        throttle.refused(sent, pause_after(failure, in_vain))
                        refusals += 1
                        continue
                    if faults + min(refusals, throttle.cuts_in_vain(began)) >= retries:
                        raise
                    pause = pause_after(failure, faults)
                else:
                    throttle.answered()
                    return reply
            faults += 1
            with off_the_clock():
                await asyncio.sleep(pause)

    async def _ask(
        self, messages: Sequence[Message], tools: Sequence[ToolSpec], output_tokens: int, extra: Json
    ) -> Reply:
        """One attempt, in which the output limit is lowered until it fits, and images go if refused."""
        limit = output_tokens + self._thinking
        pictured = any(message.images for message in messages)
        while True:
            withheld = pictured and not self._takes_images
            sent = [_without_images(message) for message in messages] if withheld else messages
            dialect = self._dialect
            body = merged(dialect.request(sent, tools, limit), self._settings.extra | extra)
            try:
                return structs.replace(await self._send(dialect, body, sent), images_withheld=withheld)
            except RequestFailed as failure:
                if successor := dialect.successor(failure):
                    self._dialect = successor
                    continue
                if pictured and not withheld and failure.says(TAKES_NO_IMAGES):
                    self._takes_images = False
                    continue
                if failure.kind in ("bad_call", "cut_off", "filtered"):
                    return self._empty_turn(failure)
                limit = lower_limit(failure, limit) or 0
                if limit < SHORTEST_REPLY + self._thinking:
                    raise

    async def _send(
        self, dialect: Dialect, body: Json, messages: Sequence[Message], adaptations: int = 0
    ) -> Reply:
        client = self._connect().client
        started = time.perf_counter()
        try:
            async with asyncio.timeout(self._settings.timeout):
                content = await dialect.post(client, body)
        except TimeoutError:
            raise RequestFailed(NO_RESPONSE, f"nothing came within {self._settings.timeout} s") from None
        except RequestFailed as failure:
            if adaptations < MOST_ADAPTATIONS and (adapted := dialect.adapted(body, failure)):
                return await self._send(dialect, adapted, messages, adaptations + 1)
            raise
        reply = _read(dialect, content, messages)
        seconds = round(time.perf_counter() - started, 3)
        return structs.replace(reply, cost=self.cost(reply.usage), seconds=seconds)

    def _empty_turn(self, failure: RequestFailed) -> Reply:
        """An error that the conversation itself caused is the model's turn. Retrying would give it another."""
        message = Message("assistant", native={"error": self._dialect.endpoint.scrub(failure.text)})
        cost = 0.0 if self.priced else None
        if failure.kind == "filtered":
            return Reply(message, "refusal", cost=cost)
        return Reply(message, "length" if failure.kind == "cut_off" else "end", cost=cost)

    def _describe(self, failure: RequestFailed) -> str:
        endpoint = self._dialect.endpoint
        what = {NO_RESPONSE: "did not answer", MALFORMED: "sent something that is not a reply"}.get(
            failure.status, f"answered {failure.status}"
        )
        said = " ".join(endpoint.scrub(failure.text).split())[:600]
        printable = "".join(filter(str.isprintable, said)).rstrip(".")
        return f"{self.name} at {public_address(endpoint.url)} {what}: {printable or 'an empty body'}."

    def _advice(self, failure: RequestFailed) -> str:
        if failure.status in (401, 403) or failure.says("API[_ ]key"):
            variable = self._dialect.endpoint.key_variable
            return f"Check the key in {variable}." if variable else "No key was sent: set one, and api_key_env."
        if failure.says(NEEDS_RESPONSES):
            return "Set `api: responses` for this model, and no seed."
        if failure.status in (NO_RESPONSE, MALFORMED, 405, 501):
            return "Check the address, and that the server is running."
        if failure.status == 404:
            return "Check the model's name and the address. An OpenAI-compatible one usually ends in /v1."
        if failure.status in (402, 429):
            return "Check the account's credit."
        return "Check the model's name and settings."


def _read(dialect: Dialect, content: bytes, messages: Sequence[Message]) -> Reply:
    try:
        response = decoded(content)
        if error := response.get("error"):
            code = error.get("code") if isinstance(error, dict) else None
            raise RequestFailed(status_of(code), content.decode(errors="replace"))
        reply = dialect.read(response, CallIds(messages))
        # Through JSON and back, which proves that every field has its type and can be stored.
        return msgspec.json.decode(msgspec.json.encode(reply), type=Reply)
    except (LookupError, TypeError, AttributeError, ValueError, RecursionError, msgspec.DecodeError):
        raise RequestFailed(MALFORMED, content.decode(errors="replace")) from None


def _without_images(message: Message) -> Message:
    return structs.replace(message, text=message.text + LEFT_OUT, images=()) if message.images else message


def merged(body: Json, extra: Json) -> Json:
    result = dict(body)
    for name, value in extra.items():
        if value is None:
            result.pop(name, None)
        elif isinstance(value, dict) and isinstance(result.get(name), dict):
            result[name] = merged(result[name], value)
        else:
            result[name] = value
    return result


def decoded(content: bytes) -> Any:
    try:
        return msgspec.json.decode(content)
    except (msgspec.DecodeError, UnicodeDecodeError):
        # A reply that is cut off in the middle of a character is still a reply.
        lenient = json.dumps(json.loads(content.decode(errors="replace")), ensure_ascii=False)
        return msgspec.json.decode(lenient.encode(errors="replace"))
