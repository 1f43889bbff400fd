"""Google's Gemini API."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

from preceptor.core.messages import Message, Reply, ToolCall, Usage
from preceptor.core.results import Image
from preceptor.core.tools import ToolSpec
from preceptor.models.dialect import (
    CallIds,
    Dialect,
    Json,
    Stop,
    as_object,
    encoded,
    given,
    http_client,
    is_blank,
    json_text,
)
from preceptor.models.failures import RequestFailed, no_response

_UNFINISHED = (
    "MAX_TOKENS CONTINUATION MALFORMED_FUNCTION_CALL UNEXPECTED_TOOL_CALL TOO_MANY_TOOL_CALLS "
    "MALFORMED_RESPONSE"
)
_FILTERED = (
    "SAFETY RECITATION LANGUAGE BLOCKLIST PROHIBITED_CONTENT SPII ESCALATION MODEL_ARMOR "
    "IMAGE_SAFETY IMAGE_PROHIBITED_CONTENT IMAGE_RECITATION"
)
_STOPS: dict[str, Stop] = {
    "STOP": "end",
    **dict.fromkeys(_UNFINISHED.split(), "length"),
    **dict.fromkeys(_FILTERED.split(), "refusal"),
}
"""Any other reason, such as OTHER, is the provider's failure."""
_TEXT_RESULTS_ONLY = re.compile(r"gemini-[12]\b|gemma")
"""These take a result's images only beside it. Later models answer worse unless they are inside."""


class _Clients(NamedTuple):
    sdk: Any
    http: Any


class Gemini(Dialect):
    name = "google"

    def connect(self) -> Any:
        from google.genai import Client
        from httpx2 import AsyncClient

        # Left to itself the SDK takes aiohttp where that is installed, and then resends in secret.
        http = http_client(AsyncClient)
        options: Any = {"base_url": self.endpoint.url, "httpx_async_client": http}
        return _Clients(Client(vertexai=False, api_key=self.endpoint.key, http_options=options), http)

    async def disconnect(self, client: Any) -> None:
        await client.sdk.aio.aclose()
        await client.http.aclose()
        client.sdk.close()

    async def post(self, client: Any, body: Json) -> bytes:
        from google.genai.errors import APIError

        # Our body replaces the SDK's and the response comes back raw. Its typed path is several times slower,
        # and rejects fields newer than itself.
        config = {
            "http_options": {"extra_body": body},
            "should_return_http_response": True,
            "automatic_function_calling": {"disable": True},
        }
        try:
            response = await client.sdk.aio.models.generate_content(
                model=self.settings.served_name, contents="replaced", config=config
            )
        except APIError as error:
            raise RequestFailed(error.code, json_text(error.details), error.response.headers) from None
        except Exception as error:  # The SDK passes on its HTTP library's errors.
            raise no_response(error) from None
        return str(response.sdk_http_response.body).encode()

    def request(self, messages: Sequence[Message], tools: Sequence[ToolSpec], limit: int) -> Json:
        system = [{"text": m.text} for m in messages if m.role == "system" and not is_blank(m)]
        declared = [
            {"name": tool.name, "description": tool.description, "parametersJsonSchema": tool.parameters}
            for tool in tools
        ]
        return given(
            systemInstruction={"parts": system} if system else None,
            contents=self._contents(messages),
            tools=[{"functionDeclarations": declared}] if declared else None,
            generationConfig=given(
                maxOutputTokens=limit,
                temperature=self.settings.temperature,
                topP=self.settings.top_p,
                seed=self.settings.seed,
                thinkingConfig=self._thinking(),
            ),
        )

    def read(self, response: Json, ids: CallIds) -> Reply:
        usage = _usage(response.get("usageMetadata") or {})
        served = response.get("modelVersion") or ""
        if (feedback := response.get("promptFeedback") or {}).get("blockReason"):
            return Reply(Message("assistant", native={"error": feedback}), "refusal", usage, model=served)
        candidate = response["candidates"][0]
        parts = (candidate.get("content") or {}).get("parts") or []
        message = Message(
            "assistant",
            "".join(part.get("text", "") for part in parts if not part.get("thought")),
            tuple(
                ToolCall(ids.claim(call.get("id")), call["name"], json_text(call.get("args", {})))
                for call in _calls(parts)
            ),
            "".join(part.get("text", "") for part in parts if part.get("thought")),
            {self.name: parts, "finishReason": candidate["finishReason"]},
        )
        return Reply(message, _STOPS[candidate["finishReason"]], usage, model=served)

    def _thinking(self) -> Json | None:
        reasoning = self.settings.reasoning
        if reasoning is None:
            return None
        if reasoning in ("none", 0):
            return {"thinkingBudget": 0}
        if isinstance(reasoning, int):
            return {"thinkingBudget": reasoning, "includeThoughts": True}
        return {"thinkingLevel": reasoning.upper(), "includeThoughts": True}

    def _contents(self, messages: Sequence[Message]) -> list[Json]:
        spoken = (m for m in messages if m.role == "tool" or (m.role != "system" and not is_blank(m)))
        contents: list[Json] = []
        asked: dict[str, Json] = {}
        inside = not _TEXT_RESULTS_ONLY.search(self.settings.served_name)
        for role, group in groupby(spoken, lambda message: message.role):
            run = list(group)
            parts: list[Json] = []
            for message in run:
                if role == "tool":
                    parts.append(_response(asked[message.call_id], message, message.images if inside else ()))
                else:
                    own = self.native(message) or _parts(message)
                    asked.update(zip((call.id for call in message.calls), _calls(own), strict=True))
                    parts += own
            if not (role == "tool" and inside):
                parts += (_picture(image) for message in run for image in message.images)
            contents.append({"role": "model" if role == "assistant" else "user", "parts": parts})
        return contents


def _calls(parts: list[Json]) -> list[Json]:
    return [part["functionCall"] for part in parts if "functionCall" in part]


def _parts(message: Message) -> list[Json]:
    text: list[Json] = [{"text": message.text}] if message.text else []
    return text + [{"functionCall": {"name": c.name, "args": as_object(c.arguments)}} for c in message.calls]


def _picture(image: Image) -> Json:
    return {"inlineData": {"mimeType": image.media_type, "data": encoded(image)}}


def _response(call: Json, result: Message, images: Sequence[Image]) -> Json:
    """It bears the id that Gemini gave the call, if any, and never one of ours."""
    response = {"error" if result.is_error else "output": result.text}
    parts = [_picture(image) for image in images] or None
    return {"functionResponse": given(id=call.get("id"), name=call["name"], response=response, parts=parts)}


def _usage(usage: Json) -> Usage:
    thoughts = usage.get("thoughtsTokenCount", 0)
    return Usage(
        input=usage.get("promptTokenCount", 0) + usage.get("toolUsePromptTokenCount", 0),
        output=usage.get("candidatesTokenCount", 0) + thoughts,
        cache_read=usage.get("cachedContentTokenCount", 0),
        reasoning=thoughts,
    )
