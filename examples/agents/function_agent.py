"""A tool-calling loop of your own, on any server that speaks OpenAI's format.

export OPENAI_API_KEY=... MODEL=...      # and OPENAI_BASE_URL, for a server other than OpenAI's
preceptor run ed --limit 2 --out runs/function --agent examples/agents/function_agent.py:agent
"""

import os

import openai

import preceptor


async def agent(session: preceptor.Session) -> str | None:
    tools = [
        {
            "type": "function",
            "function": {"name": t.name, "description": t.description, "parameters": t.parameters},
        }
        for t in session.tools
    ]
    chat = [
        {"role": "system", "content": session.brief.system},
        {"role": "user", "content": session.brief.text},
    ]
    async with openai.AsyncOpenAI() as client:
        while not session.over:
            try:
                reply = await client.chat.completions.create(
                    model=os.environ["MODEL"], messages=chat, tools=tools
                )
            except (openai.APIConnectionError, openai.RateLimitError, openai.InternalServerError) as error:
                raise preceptor.ProviderError(str(error)) from error
            message, used = reply.choices[0].message, reply.usage
            session.record(
                message.content, input_tokens=used.prompt_tokens, output_tokens=used.completion_tokens
            )
            if not message.tool_calls:
                return message.content
            chat.append(message)
            for call in message.tool_calls:
                result = await session.call(call.function.name, call.function.arguments)
                chat.append({"role": "tool", "tool_call_id": call.id, "content": result.text()})
    return None
