"""The OpenAPI document is whole and true, and the reference page shows it."""

import json
import re

import jsonschema
import pytest
from pydantic import create_model
from schemathesis.specs.openapi.definitions import OPENAPI_31

from bench.api.caller import Caller
from bench.api.edges import try_edges
from bench.api.fuzzing import fuzz
from web.openapi.document import example_requests
from web.openapi.schemas import components


@pytest.fixture
def api(live_server):
    caller = Caller(live_server)
    with caller.session:
        yield caller


def test_it_is_valid_openapi(api):
    jsonschema.validate(api.document, OPENAPI_31)
    for schema in api.document["components"]["schemas"].values():
        jsonschema.Draft202012Validator.check_schema(schema)
    for kind, name in re.findall(r'"#/components/(\w+)/([^"]+)"', json.dumps(api.document)):
        assert name in api.document["components"][kind]


def test_it_has_every_route_once(app, api):
    served = [
        (method.lower(), re.sub(r"<(\w+)>", r"{\1}", rule.rule))
        for rule in app.url_map.iter_rules()
        if rule.rule.startswith("/api/") and not rule.endpoint.startswith("reference.")
        for method in rule.methods - {"HEAD", "OPTIONS"}
    ]
    assert sorted(served) == sorted((op["method"], op["path"]) for op in api.operations.values())


def test_every_route_and_parameter_is_explained(api):
    assert all(tag["description"] for tag in api.document["tags"])
    assert [name for name, operation in api.operations.items() if not operation["summary"]] == []
    bare = [
        (name, each["name"])
        for name, operation in api.operations.items()
        for each in operation["parameters"]
        if not each.get("description") or (each["required"] and "example" not in each)
    ]
    assert bare == []


def test_every_example_is_accepted(api):
    played = {name for examples in example_requests().values() for name in examples}
    with_body = {name for name, operation in api.operations.items() if "requestBody" in operation}
    assert with_body - played == set()
    for name in api.stateless():
        assert api.call(name, api.example(name)).status_code == 200, name
    for system in ("unsong", "uune"):
        gone = api.play(system, until=None)
        assert api.call("table_show_table", {}, gone).status_code in (401, 404)


def test_models_that_share_a_name_get_one_each():
    modules = ("rules.unsong.a", "rules.uune.a", "kabbalah.tree.words", "kabbalah.tree.sums")
    twins = [
        create_model("Word", __module__=module, **{f"field_{n}": (int, ...)})
        for n, module in enumerate(modules)
    ]
    references, schemas = components((twin, "validation") for twin in twins)
    names = [references[twin, "validation"]["$ref"].rpartition("/")[2] for twin in twins]
    assert names == ["UnsongWord", "UuneWord", "TreeWordsWord", "TreeSumsWord"]
    assert [schemas[name]["required"] for name in names] == [[f"field_{n}"] for n in range(4)]


def test_component_names_suit_generated_code(api):
    schemas = api.document["components"]["schemas"]
    assert [name for name in schemas if not name.isalnum()] == []
    assert "abilities" in schemas["UnsongCharacter"]["properties"]
    assert "xp" in schemas["UuneCharacter"]["properties"]


def test_whatever_a_schema_forbids_is_refused(api):
    trials = list(try_edges(api, only_past=True))
    assert len(trials) > 500
    assert [trial for trial in trials if trial.fault] == []


@pytest.mark.parametrize("group", ["stateless", "unsong", "uune"])
def test_schemathesis_finds_nothing(api, group):
    run = fuzz(api, group, cases=3, phases="fuzzing")
    assert run.passed, run.output
    assert run.requests > 100


@pytest.mark.parametrize(
    ("path", "open_to_all"),
    [("/anagrams", True), ("/unsong/rolls", True), ("/openapi.json", True), ("/tables", False)],
)
def test_only_stateless_routes_are_open_to_other_sites(client, path, open_to_all):
    other = {"Origin": "http://other.test"}
    for method in ("OPTIONS", "POST" if path in ("/unsong/rolls", "/tables") else "GET"):
        headers = client.open(f"/api/v1{path}", method=method, headers=other).headers
        assert headers.get("Access-Control-Allow-Origin") == ("*" if open_to_all else None)


def test_a_page_on_another_site_can_search_and_roll(browser, live_server):
    script = """async (api) => {
        const headers = {"Content-Type": "application/json"};
        const body = JSON.stringify({dice: 1, dc: 1});
        const roll = await fetch(`${api}/unsong/rolls`, {method: "POST", headers, body});
        const refusal = await fetch(`${api}/unsong/odds?dice=x`);
        const tables = await fetch(`${api}/tables`, {method: "POST", headers, body: "{}"})
            .catch(() => "unreadable");
        return [(await roll.json()).success, (await refusal.json()).status, tables];
    }"""
    context = browser.new_context(bypass_csp=True)  # our own pages may call no other host
    page = context.new_page()
    page.goto(live_server.replace("127.0.0.1", "table.test") + "/dice")
    assert page.evaluate(script, f"{live_server}/api/v1") == [True, 400, "unreadable"]
    context.close()


def test_the_reference_page_works_with_no_other_host(phone, live_server):
    fetched, errors = [], []
    phone.on("request", lambda request: fetched.append(request.url))
    phone.on("console", lambda line: line.type == "error" and errors.append(line.text))
    phone.goto(f"{live_server}/api")
    assert phone.url == f"{live_server}/api/v1/docs"
    route = phone.locator("#operations-Unsong-find_odds")
    route.locator(".opblock-summary-control").click()
    route.get_by_role("button", name="Execute").click()
    assert '"chance": 0.66' in route.locator(".live-responses-table").inner_text()
    assert [url for url in fetched if not url.startswith((live_server, "data:"))] == []
    assert errors == []


@pytest.mark.parametrize(
    ("method", "path", "size", "status", "cause"),
    [
        ("GET", "/nothing", 0, 404, "/api/v1/docs"),
        ("GET", "/unsong/rolls", 0, 405, "takes POST, not GET"),
        ("POST", "/unsong/rolls", 0, 400, "dice: this is required"),
        ("POST", "/unsong/rolls", 1, 400, "Invalid JSON"),
        ("POST", "/unsong/rolls", 5_000_001, 413, "5 MB"),
        ("POST", "/tables", 5_000_001, 413, "5 MB"),
        ("POST", "/tables/imports", 5_000_001, 400, "not JSON"),
    ],
)
def test_errors_name_their_cause(client, method, path, size, status, cause):
    reply = client.open(f"/api/v1{path}", method=method, data="x" * size)
    assert (reply.status_code, reply.mimetype) == (status, "application/problem+json")
    assert cause in reply.json["detail"]
