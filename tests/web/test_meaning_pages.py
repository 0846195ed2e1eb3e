import json

import pytest

SEARCHES = {
    "metaphors": ({"q": "key"}, ["key"]),
    "connect": ({"from": "serpent", "to": "messiah"}, ["serpent", "messiah"]),
    "ritual": (
        {"target": "guard", "effect": "sleep", "things": "poppy"},
        ["guard", "sleep", "poppy"],
    ),
}


@pytest.mark.parametrize("name", SEARCHES)
def test_route_and_command_agree(client, run, name):
    parameters, arguments = SEARCHES[name]
    answer = client.get(f"/api/v1/{name}", query_string=parameters).json
    assert json.loads(run(name, *arguments, "--json").stdout) == answer
    shown = "adds up to 358" if name == "connect" else " stands for "
    assert shown in run(name, *arguments).stdout


def test_the_promised_fields(client):
    chain = client.get("/api/v1/connect?from=love&to=one").json["chains"][0]
    assert 0 <= chain["strength"] <= 1
    assert {"kind", "from", "to", "why"} <= set(chain["steps"][0])
    assert {"text", "why"} <= set(client.get("/api/v1/metaphors?q=key").json["results"][0])


def test_finding_nothing_is_not_an_error(client):
    assert client.get("/api/v1/metaphors?q=zzqx").json["results"] == []
    assert "No metaphor found" in client.get("/metaphors?q=zzqx").text


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("connect?from=a&to=b&off=magic", "off"),
        ("connect?from=1&to=b", "letters"),
        ("ritual?target=x", "effect"),
    ],
)
def test_bad_input_names_its_cause(client, url, cause):
    response = client.get(f"/api/v1/{url}")
    assert 400 <= response.status_code < 500
    assert cause in response.json["detail"]


def test_a_characters_things_wait_in_the_form(client):
    response = client.get("/ritual?target=&effect=&things=a rope, a lamp")
    assert response.status_code == 200
    assert 'value="a rope, a lamp"' in response.text


@pytest.mark.parametrize(
    "url",
    ["/connect?from=<b>king</b>&to=crown", "/ritual?target=king&effect=sleep&things=<b>bed</b>"],
)
def test_typed_text_stays_text(client, url):
    response = client.get(url)
    assert 'class="chain"' in response.text
    assert "<b>" not in response.text


def test_striking_out_a_step_and_undoing_it(phone, live_server):
    phone.goto(f"{live_server}/connect?from=serpent&to=messiah")
    assert "358" in phone.inner_text(".chain >> nth=0")
    phone.locator(".strike").nth(1).tap()
    phone.wait_for_selector("text=1 step struck out")
    assert "358" not in phone.inner_text(".chain >> nth=0")
    phone.tap("text=Undo")
    phone.wait_for_selector("text=adds up to 358")
