"""The Model Context Protocol server, which offers `mcp_tools` over standard input and output."""

from pathlib import Path
from typing import Any

import anyio
from mcp import types
from mcp.server import Server
from mcp.server.stdio import stdio_server

from yetzirah.cli import refusal
from yetzirah.mcp_tools import INSTRUCTIONS, TOOLS, answer, input_schema


def serve(data: Path) -> None:
    anyio.run(_serve, data)


async def _serve(data: Path) -> None:
    async def list_tools(_context: Any, _params: Any) -> types.ListToolsResult:
        hints = types.ToolAnnotations(read_only_hint=True, open_world_hint=False)
        return types.ListToolsResult(
            tools=[
                types.Tool(
                    name=name,
                    description=tool.description,
                    input_schema=input_schema(tool),
                    annotations=hints,
                )
                for name, tool in TOOLS.items()
            ]
        )

    async def call_tool(_context: Any, call: types.CallToolRequestParams) -> types.CallToolResult:
        refused = None
        try:
            text = await anyio.to_thread.run_sync(
                answer, call.name, call.arguments or {}, data, limiter=searches
            )
        except ValueError as error:
            if (refused := refusal(error)) is None:
                raise
            text = refused
        return types.CallToolResult(content=[types.TextContent(text=text)], is_error=bool(refused))

    searches = anyio.CapacityLimiter(2)  # more at once would only take more memory
    server = Server(
        "yetzirah", instructions=INSTRUCTIONS, on_list_tools=list_tools, on_call_tool=call_tool
    )
    async with stdio_server() as (reading, writing):
        await server.run(reading, writing, server.create_initialization_options())
