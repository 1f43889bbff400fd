"""A LangGraph agent with FHIR tools of its own. It needs a FHIR base address and a token, and nothing of ours.

It reads its assignment on stdin and prints its report. The model comes from OPENAI_BASE_URL, OPENAI_API_KEY
and MODEL.

pip install langgraph langchain-openai httpx
preceptor run chart --limit 2 --harness medical --out runs/langgraph \\
    --agent "cmd:python examples/langgraph_agent.py {fhir_url} PRECEPTOR_TOKEN"
"""

import argparse
import base64
import json
import os
import sys
from typing import Any

import httpx
from langchain_core.tools import BaseTool, tool
from langchain_openai import ChatOpenAI
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition
from langsmith import tracing_context

SYSTEM = "You work in a health record through its FHIR R4 API. When you are done, reply with your report."


def readable(element: dict[str, Any]) -> dict[str, Any]:
    """FHIR carries the text of a note in base64."""
    if "data" in element and element.get("contentType", "").startswith("text/"):
        element["text"] = base64.b64decode(element.pop("data")).decode(errors="replace")
    return element


def fhir_tools(server: httpx.Client) -> list[BaseTool]:
    def shown(response: httpx.Response) -> str:
        return f"HTTP {response.status_code}\n{json.dumps(response.json(object_hook=readable))}"

    @tool
    def search(resource_type: str, query: str) -> str:
        """Search one type of resource. The query is as in a URL: patient=123&_sort=-date&_count=20."""
        return shown(server.get(f"{resource_type}?{query}"))

    @tool
    def read(resource_type: str, id: str) -> str:
        """Read one resource."""
        return shown(server.get(f"{resource_type}/{id}"))

    @tool
    def save(resource: dict[str, Any]) -> str:
        """Create a resource, or replace it if it has an id."""
        path = "/".join(str(resource[key]) for key in ("resourceType", "id") if key in resource)
        headers = {"Content-Type": "application/fhir+json", "Prefer": "return=OperationOutcome"}
        method = "PUT" if "id" in resource else "POST"
        response = server.request(method, path, content=json.dumps(resource), headers=headers)
        return f"{shown(response)}\n{response.headers.get('Location', '')}"

    return [search, read, save]


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("base_url")
    parser.add_argument("token_variable", help="the environment variable that holds the bearer token")
    options = parser.parse_args()
    headers = {"Authorization": f"Bearer {os.environ[options.token_variable]}"}

    with httpx.Client(base_url=options.base_url, headers=headers, timeout=120) as server:
        tools = fhir_tools(server)
        model = ChatOpenAI(model=os.environ["MODEL"]).bind_tools(tools)
        graph = StateGraph(MessagesState)
        graph.add_node("model", lambda state: {"messages": [model.invoke(state["messages"])]})
        graph.add_node("tools", ToolNode(tools))
        graph.add_edge(START, "model")
        graph.add_conditional_edges("model", tools_condition)
        graph.add_edge("tools", "model")
        opening = {"messages": [("system", SYSTEM), ("user", sys.stdin.read())]}
        with tracing_context(enabled=False):
            final = graph.compile().invoke(opening, {"recursion_limit": 200})
    print(final["messages"][-1].text)


if __name__ == "__main__":
    main()
