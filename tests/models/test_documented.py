"""What the providers' documentation and their SDKs' own types say, held against what we send and read."""

from typing import get_args

import pytest
from pydantic import TypeAdapter

from preceptor.core.errors import InputError, ProviderError
from preceptor.core.messages import Message, Usage
from preceptor.models.endpoint import Endpoint
from preceptor.models.openai_chat import OpenAIChat
from preceptor.models.registry import open_model
from preceptor.models.settings import ModelSettings
from tests.models.test_served import HELLO, ask, check
from tests.support.model_server import Error, ModelServer, Raw, Turn, calls
from tests.support.tiny_ward import play

CHART, XRAY = ("chart", {"mrn": "123"}), ("xray", {"mrn": "123"})
OWN_SERVICE = Endpoint("unused", "unused", "", custom=False)
USE_RESPONSES = Error(
    400,
    "Function tools with reasoning_effort are not supported for m in /v1/chat/completions. "
    "To use function tools, use /v1/responses or set reasoning_effort to 'none'.",
)


async def run(script, provider="openai", **settings):
    with ModelServer(script) as server:
        trace = await play(open_model(server.settings(provider, **settings)))
    assert server.refused == []
    return trace, server.requests


async def last_body(provider, **settings):
    script = [calls(CHART, XRAY, text="Looking.", reasoning="Hm."), "Done."]
    trace, requests = await run(script, provider, reasoning="high", **settings)
    assert trace.finish.answer == "Done."
    return requests[-1].body


def conforms(values, kind):
    adapter = TypeAdapter(kind)
    for value in values:
        adapter.validate_python(value, extra="forbid")


async def test_a_responses_request_has_the_sdks_shape():
    from openai.types.responses import FunctionToolParam, ResponseCreateParams, response_input_param

    body = await last_body("openai", api="responses")
    assert body.keys() <= get_args(ResponseCreateParams)[0].__annotations__.keys()
    assert (body["store"], body["reasoning"]) == (False, {"effort": "high"})
    conforms(body["tools"], FunctionToolParam)
    assert {tool["strict"] for tool in body["tools"]} == {False}
    conforms(body["input"][:2], response_input_param.EasyInputMessageParam)
    conforms(body["input"][-2:], response_input_param.FunctionCallOutput)
    assert body["input"][-1]["output"][1]["image_url"].startswith("data:image/")


async def test_a_gemini_request_has_the_sdks_shape():
    from google.genai import types

    body = await last_body("google")
    conforms([body["systemInstruction"], *body["contents"]], types.Content)
    conforms(body["tools"], types.Tool)
    conforms([body["generationConfig"]], types.GenerationConfig)


async def test_an_anthropic_request_has_the_sdks_shape():
    from anthropic import types

    body = await last_body("anthropic")
    assert body.keys() <= types.message_create_params.MessageCreateParamsBase.__annotations__.keys()
    conforms(body["tools"], types.ToolParam)
    conforms(body["system"], types.TextBlockParam)
    conforms([body["thinking"]], types.ThinkingConfigParam)
    conforms([body["output_config"]], types.OutputConfigParam)


async def test_a_model_that_needs_the_responses_api_is_moved_to_it():
    script = [USE_RESPONSES, calls(CHART, reasoning="Hm.", input=70, cached=30, output=5), "Done."]
    trace, requests = await run(script, reasoning="high")
    assert [request.provider for request in requests] == ["openai", "responses", "responses"]
    reply = trace.turns[0].reply
    assert (reply.usage, reply.message.reasoning) == (Usage(70, 5, 30), "Hm.")
    assert trace.finish.answer == "Done."


@pytest.mark.parametrize("settings", [{"seed": 1}, {"api": "chat"}])
async def test_it_is_not_moved_against_its_settings(settings):
    with ModelServer(check=USE_RESPONSES) as server, pytest.raises(InputError, match="api: responses"):
        await check(server.settings(**settings))
    assert len(server.checks) == 1


@pytest.mark.parametrize("settings", [{"model": "openai/m", "seed": 1}, {"model": "google/m"}])
def test_settings_that_the_responses_api_cannot_honour_are_refused(settings):
    with pytest.raises(InputError, match="Remove it"):
        open_model(ModelSettings(api="responses", base_url="http://127.0.0.1:1", **settings))


async def test_responses_that_are_broken_cut_off_or_only_thought_do_not_end_the_episode():
    script = [calls(("chart", '{"mrn": "1'), ids=(None,)), Turn(reasoning="Hm.", stop="length"), "Done."]
    trace, _ = await run(script, api="responses")
    assert [turn.reply.stop for turn in trace.turns] == ["end", "length", "end"]
    assert (trace.calls[0].result.ok, trace.finish.answer) == (False, "Done.")


@pytest.mark.parametrize(
    ("answer", "ending"),
    [
        (Turn(stop="refusal"), "refusal"),
        (Raw({"output": [{"type": "message", "content": [{"type": "refusal", "refusal": "No."}]}]}), "refusal"),
        (Error(400, "bio_policy"), "refusal"),
        (Error(400, "Your input exceeds the context window of this model."), "context_full"),
        (Raw({"status": "failed", "output": [], "error": {"code": "server_error"}}), "provider_error"),
        (Raw({"status": "cancelled", "output": []}), "provider_error"),
    ],
)
async def test_how_a_response_ends_an_episode(answer, ending):
    assert (await run([answer], api="responses"))[0].ending.reason == ending


async def test_openai_is_told_not_to_store_and_other_servers_are_not_sent_the_field():
    assert OpenAIChat(ModelSettings(model="openai/m"), OWN_SERVICE).request(HELLO, (), 99)["store"] is False
    assert "store" not in await last_body("openai")


async def test_thinking_from_before_a_trimmed_context_is_left_for_anthropic_to_drop():
    def answer(request):
        binding = request.body.get("thinking", {}).get("block_binding")
        asked = "thinking-binding-controls" in request.headers.get("anthropic-beta", "")
        if binding == {"prefix_mismatch_behavior": "drop_block"} and asked:
            return "Hi."
        return Error(
            400, "Invalid `signature` in `thinking` block. The block is bound to a different conversation."
        )

    with ModelServer(answer) as server:
        model = open_model(server.settings("anthropic"))
        replies = [await model.reply([Message("user", "Hello.")], (), 99) for _ in range(2)]
        await model.close()
    assert [reply.message.text for reply in replies] == ["Hi.", "Hi."]
    assert len(server.requests) == 3 and server.requests[-1].body["thinking"]["type"] == "adaptive"


async def test_no_call_runs_from_a_reply_that_failed_its_schema():
    orders = [{"type": "tool_use", "id": id_, "name": "order", "input": {"text": "heparin"}} for id_ in "ab"]
    failed = Raw({"content": orders, "stop_reason": "schema_enforcement_failed"})
    trace, _ = await run([failed, "Done."], "anthropic")
    assert (list(trace.calls), trace.finish.answer) == ([], "Done.")


@pytest.mark.parametrize(
    ("reason", "stop"),
    [("CONTINUATION", "length"), ("MODEL_ARMOR", "refusal"), ("IMAGE_PROHIBITED_CONTENT", "refusal")],
)
async def test_geminis_newer_reasons_to_stop_are_the_models_and_not_the_providers(reason, stop):
    with ModelServer([Raw({"candidates": [{"finishReason": reason, "continuationToken": "YQ=="}]})]) as server:
        assert (await ask(server.settings("google"))).stop == stop


@pytest.mark.parametrize(
    "error",
    [
        Error(429, "credit_balance_exhausted"),
        Error(429, "project_spend_limit_exceeded"),
        Error(429, "organization_usage_limit_exceeded"),
        Error(429, "enforced_spend_limit_reached"),
        Error(429, "Request too large for m in organization o on tokens per min (TPM)"),
        Raw({"error": {"code": 429, "details": [{"quotaId": "GenerateRequestsPerDayPerProjectPerModel"}]}}),
        Error(500, headers={"x-should-retry": "false"}),
    ],
)
async def test_a_refusal_that_no_wait_would_mend_is_not_retried(error):
    with ModelServer([error, "Hi."]) as server, pytest.raises(ProviderError):
        await ask(server.settings(retries=3))


@pytest.mark.parametrize(("model", "inside"), [("gemini-3.5-flash", True), ("gemini-2.5-pro", False)])
async def test_gemini_gets_an_image_inside_its_result_from_version_3_on(model, inside):
    _, result, *beside = (await last_body("google", model=model))["contents"][-1]["parts"]
    within = result["functionResponse"].get("parts", [])
    assert [list(part) for part in within + beside] == [["inlineData"]] and bool(within) == inside


def failed_response(code):
    return Raw({"status": "failed", "output": [], "error": {"code": code, "message": "No."}})


@pytest.mark.parametrize(
    "answer",
    [
        failed_response("misalignment_policy_violation"),
        Error(403, "misalignment_policy_violation"),
        Error(400, "cyber_policy"),
    ],
)
async def test_a_turn_that_openai_blocks_is_a_refusal_and_is_not_drawn_again(answer):
    trace, requests = await run([answer, "Done."], api="responses", retries=3)
    assert (trace.ending.reason, len(requests)) == ("refusal", 1)


@pytest.mark.parametrize(
    ("code", "status"),
    [("rate_limit_exceeded", 429), ("server_error", 500), ("invalid_prompt", 400), ("image_too_large", 400)],
)
async def test_a_failed_response_counts_as_the_status_that_its_code_stands_for(code, status):
    with (
        ModelServer([failed_response(code)]) as server,
        pytest.raises(ProviderError, match=f"answered {status}"),
    ):
        await ask(server.settings(api="responses"))


async def test_a_refusal_that_the_server_says_to_retry_is_retried():
    with ModelServer([Error(400, headers={"x-should-retry": "true", "retry-after": "0"}), "Hi."]) as server:
        assert (await ask(server.settings("anthropic", retries=1))).message.text == "Hi."
