"""`yetzirah mcp`, through the SDK's own client over standard input and output."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import anyio
import jsonschema
import pytest
from mcp import Client, StdioServerParameters

from yetzirah.mcp_tools import MAX_REPLY_CHARACTERS, TOOLS

CALLS = {
    "case": ({"q": "Kowalski", "about": "iron"}, "smith"),
    "dossier": ({"q": "Uriel"}, "Anagrams"),
    "anagrams": ({"q": "dormitory", "include": "room", "limt": 1}, "Did you mean “limit”?"),
    "skeletons": ({"q": "R-K-T", "limit": 500}, "rocket"),
    "gematria": ({"q": "משיח", "about": None}, "358"),
    "gematria_matches": ({"value": 358, "in": "words"}, "nachash"),
    "origins": ({"q": "Kowalski"}, "smith"),
    "passages": ({"q": "the lighthouse keeper hummed"}, "The whale"),
    "metaphors": ({"q": "key"}, "key"),
    "connect": ({"from": "serpent", "to": "messiah"}, "358"),
    "ritual": ({"target": "guard", "effect": "fall asleep", "things": "pillow"}, "pillow"),
    "vanishing": ({"q": "locked in a cell"}, "\n"),
    "unsong_odds": ({"dice": "3d10", "dc": 15}, "Chance of success: 6"),
    "unsong_rolls": ({"dice": "2d10+d4", "faces": [5, 6, 4]}, "5 + 6 + 4 = 15"),
}
REFUSED = [
    ("unsong_rolls", {"dice": "d20"}, "has no d20"),
    ("anagrams", {"query": "moses"}, "Did you mean “q”?"),
    ("anagram", {}, "Did you mean anagrams?"),
]


def test_an_assistant_can_use_every_tool(run, tmp_path):
    (tmp_path / "tale.txt").write_text("The whale slept while the lighthouse keeper hummed.")
    run("texts", "add", tmp_path / "tale.txt", "--data", tmp_path / "data")
    server = StdioServerParameters(
        command=sys.executable,
        args=["-m", "yetzirah", "mcp", "--data", str(tmp_path / "data")],
        cwd=Path(__file__).parents[2],
        env=dict(os.environ),
    )

    async def converse():
        async with Client(server) as client:
            listed = (await client.list_tools()).tools
            refused = [await client.call_tool(name, given) for name, given, _ in REFUSED]
            answers = {name: await client.call_tool(name, CALLS[name][0]) for name in CALLS}
            return listed, refused, answers

    # The browser tests leave an event loop running on this thread.
    with ThreadPoolExecutor(1) as thread:
        listed, refused, answers = thread.submit(anyio.run, converse).result()
    assert [tool.name for tool in listed] == list(CALLS)
    for tool in listed:
        jsonschema.Draft202012Validator.check_schema(tool.input_schema)
        assert all(each.get("description") for each in tool.input_schema["properties"].values())
    for reply, (_, _, cause) in zip(refused, REFUSED, strict=True):
        assert reply.is_error
        assert cause in reply.content[0].text
    for name, reply in answers.items():
        assert not reply.is_error, reply.content[0].text
        assert CALLS[name][1] in reply.content[0].text, name
        assert len(reply.content[0].text) <= MAX_REPLY_CHARACTERS


def test_each_tool_takes_its_routes_parameters(client):
    from yetzirah.mcp_tools import input_schema

    document = client.get("/api/v1/openapi.json").json
    for name, tool in TOOLS.items():
        (route,) = document["paths"][f"/api/v1/{name.replace('_', '/')}"].values()
        taken = {each["name"] for each in route["parameters"]} - {"format", "word_list"}
        taken = taken or set(document["components"]["schemas"]["RollRequest"]["properties"])
        assert set(input_schema(tool)["properties"]) == taken, name


def test_without_the_extra_it_says_what_to_install(run, monkeypatch: pytest.MonkeyPatch):
    monkeypatch.setattr("yetzirah.commands.mcp.find_spec", lambda _: None)
    refused = run("mcp")
    assert (refused.exit_code, "pip install" in refused.stderr) == (2, True)
