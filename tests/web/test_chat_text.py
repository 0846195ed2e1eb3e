"""`format=text`, and what a reply says of parameters that it does not know."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from gametable.plaintext.brief import brief
from gametable.plaintext.chat import chat_text, defuse
from gametable.plaintext.parts import Entry, Heading, Notes, Table

MARKUP = (
    "@everyone <@123> <!channel> <#1> #general **b** _i_ ~~s~~ `c` ||x|| [a](http://x.test) "
    "[[1d20]] &{template} &lt; :smile: /kick \\ $x$"
)
ACTIVE = re.compile(r"[@#*_~`|<>\[\]{}\\]|://|&\w+;|:smile:|(^|\s)/\w")
NOT_SEARCHES = {"/health", "/texts", "/unsong/characters/schema", "/uune/characters/schema"}


def test_every_search_has_text(client):
    for path, methods in client.get("/api/v1/openapi.json").json["paths"].items():
        if "get" not in methods or "/tables" in path or path[7:] in NOT_SEARCHES:
            continue
        assert "text/plain" in methods["get"]["responses"]["200"]["content"], path
        parameters = methods["get"]["parameters"]
        asked = {each["name"]: each["example"] for each in parameters if "example" in each}
        reply = client.get(path, query_string=asked | {"format": "text", MARKUP: 1})
        assert (reply.status_code, reply.content_type) == (200, "text/plain; charset=utf-8"), path
        assert len(reply.text) <= 2000, path
        assert not reply.text.startswith("Ignored"), path
        assert not ACTIVE.search(reply.text.replace("https://www.sefaria", "")), reply.text


def test_it_is_what_the_command_prints(client, run):
    said = client.get("/api/v1/unsong/dcs?q=shoot&format=text").text
    assert said.replace("·", "").split() == run("dcs", "shoot").stdout.split()
    body = {"dice": 2, "dc": 9, "faces": [5, 4]}
    rolled = client.post("/api/v1/unsong/rolls?format=text", json=body).text
    assert rolled.startswith("Success against DC 9: 5 + 4 = 9\n")


def test_a_long_list_is_cut_between_results(client):
    url = "/api/v1/unsong/names?limit=100"
    names = client.get(url).json["results"]
    shown, _, ending = client.get(f"{url}&format=text").text.partition("\n\n")
    lines = shown.splitlines()
    assert all(line.endswith(name["effect"]) for line, name in zip(lines, names, strict=False))
    assert ending == f"({len(names) - len(lines)} more left out.)"


def test_every_section_keeps_its_best_and_the_notes_stay():
    sections = [(Heading(title), Table([f"{title}{n}"] for n in range(50))) for title in "AB"]
    text = brief([Notes("A guess."), *sections[0], *sections[1]], 56)
    assert text == "A\nA0\nA1\nA2\n\nB\nB0\nB1\n\n(95 more left out.)\nA guess."


def test_a_first_result_that_is_too_long_is_cut_after_a_sentence():
    assert chat_text([Entry("Psalm", "Praise him. " * 500)]).endswith("Praise him. …")


texts = st.text(max_size=40).map(lambda text: text * 30) | st.text("-+=1.) \n*_[]<>#&amp;`\\a")
parts = st.one_of(
    texts,
    st.builds(Heading, texts),
    st.builds(Notes, texts),
    st.builds(Table, st.lists(st.lists(texts, max_size=3), max_size=5)),
)


@given(st.lists(parts, max_size=8))
def test_any_text_fits_and_is_harmless(given_parts):
    text = chat_text(given_parts)
    assert 0 < len(text.encode("utf-16-le")) <= 4000
    assert not ACTIVE.search(text)


@pytest.mark.parametrize("line", [MARKUP, "- a", "+ a", "> a", "# a", "---", "===", "1) a", "1. a"])
def test_markdown_finds_nothing_in_it(line):
    safe = f"Title\n{defuse(line)}"
    assert MarkdownIt().enable("strikethrough").render(safe) == (
        f"<p>{safe.replace('&', '&amp;')}</p>\n"
    )


def test_a_refusal_is_safe_for_a_chat_too(client):
    reply = client.get("/api/v1/unsong/dcs?ability=@everyone&format=text")
    assert (reply.status_code, "＠everyone" in reply.json["detail"]) == (400, True)


def test_an_unknown_parameter_is_ignored_and_named(client):
    plain = client.get("/api/v1/unsong/odds?dice=2&dc=9")
    told = client.get("/api/v1/unsong/odds?dice=2&dc=9&condusive=1&zzz=")
    said = [
        "Ignored the unknown parameter “condusive”. Did you mean “conducive”?",
        "Ignored the unknown parameter “zzz”.",
    ]
    assert told.json == plain.json | {"unknown_parameters": said}
    assert "unknown_parameters" not in plain.json
    assert told.headers["Unknown-Parameters"] == "condusive, zzz"
    assert said[0] in client.get("/api/v1/unsong/odds?dice=2&condusive=1&format=text").text
    assert "Did you mean “q”?" in client.get("/api/v1/anagrams?query=moses").json["detail"]


def test_bodies(client):
    refused = client.post("/api/v1/unsong/rolls", json={"dice": 2, "asist": 1})
    assert (refused.status_code, "Did you mean “assist”?" in refused.json["detail"]) == (400, True)
    misplaced = client.post("/api/v1/unsong/rolls?dc=5", json={"dice": 2}).json
    assert misplaced["dc"] is None
    assert "belongs in the body" in misplaced["unknown_parameters"][0]


def test_a_tables_routes_say_so_too_but_leave_an_export_as_it_is(client):
    made = client.post("/api/v1/tables", json={"name": "Errand"}).json
    url, token = f"/api/v1/tables/{made['id']}", {"Authorization": f"Bearer {made['gm_token']}"}
    assert "“after”" in client.get(f"{url}/log?afer=1", headers=token).json["unknown_parameters"][0]
    export = client.get(f"{url}/export?x=1", headers=token)
    assert export.headers["Unknown-Parameters"] == "x"
    assert client.post("/api/v1/tables/imports", data=export.data).status_code == 200
