import re

import pytest

from kabbalah import dossier
from wordlists.errors import InputError


def test_a_name_gets_every_section(client):
    found = client.get("/api/v1/dossier?q=Aaron&about=light").json
    assert found.pop("refused") == {}
    assert None not in found.values()
    assert found["gematria"]["values"]["en.ordinal"] == 49
    assert "ruin" in [
        each["text"]
        for each in client.get("/api/v1/dossier?q=Aaron&limit=40&sections=skeletons").json[
            "skeletons"
        ]["results"]
    ]


@pytest.mark.parametrize(("q", "meaning"), [("Uriel", "God"), ("keys", "lock"), ("מלך", "king")])
def test_meanings(client, q, meaning):
    found = client.get("/api/v1/dossier", query_string={"q": q, "sections": "meanings"}).json
    assert meaning in found["meanings"][0]["meaning"]
    assert found["anagrams"] is None


@pytest.mark.parametrize(
    "q", ["Zxqvy Krr", "שלום", "λόγος", "O’Brien-Smith, Jr.", "a", "Uriel שלום 7"]
)
def test_any_name_makes_a_whole_page(client, q):
    page = client.get("/", query_string={"q": q}).text
    assert "Its number" in page
    assert page.endswith("</html>")
    assert 'class="error"' not in page


def test_a_search_that_fails_still_ends_the_page(client, monkeypatch, caplog):
    monkeypatch.setattr(dossier, "find_paths", lambda query: 1 / 0)
    page = client.get("/?q=light").text
    assert "Its number" in page and "A search failed" in page and page.endswith("</html>")
    assert "ZeroDivisionError" in caplog.text


def test_a_name_is_not_given_meanings_that_it_lacks(client):
    found = client.get("/api/v1/dossier?q=Quorvia+Zng").json
    assert (found["meanings"], found["passages"]["results"]) == ([], [])


def test_a_name_is_not_its_own_match(client):
    found = client.get("/api/v1/dossier?q=Uriel&sections=matches&limit=40").json["matches"]
    assert len(found["results"]) == 40
    assert "אוריאל" not in [each["text"] for each in found["results"]]


def test_a_refusal_in_one_section_spares_the_others(client, monkeypatch):
    def refuse(*_):
        raise InputError("Too long.")

    monkeypatch.setattr(dossier, "find_anagrams", refuse)
    found = client.get("/api/v1/dossier?q=light").json
    assert (found["anagrams"], found["refused"]) == (None, {"anagrams": "Too long."})
    assert found["metaphors"]["results"]


def test_sections_are_sent_as_they_are_ready(client, monkeypatch):
    asked = []
    real = dossier.find_paths
    monkeypatch.setattr(dossier, "find_paths", lambda q: asked.append(q) or real(q))
    with client.get("/?q=light") as response:
        chunks = response.iter_encoded()
        assert any(b"Its number" in chunk for chunk in chunks)
        assert not asked
        assert any(b"<h2>On the Tree" in chunk for chunk in chunks)


@pytest.mark.parametrize(
    ("query", "page"),
    [
        ("q=144,000", "/numbers?q=144%2C000"),
        ("q=4:33", "/numbers?q=4%3A33"),
        ("q=Mal+4:1", "/passages?q=Mal+4%3A1"),
        ("q=Genesis+99:1", "/passages?q=Genesis+99%3A1"),
        ("q=Chagigah+14b", "/passages?q=Chagigah+14b"),
        ("q=Bava+Metzia+59a-b", "/passages?q=Bava+Metzia+59a-b"),
        ("q=Niddah+70a", "/passages?q=Niddah+70a"),
        ("q=love&to=one", "/connect?from=love&to=one"),
    ],
)
def test_things_with_their_own_page_go_there(client, query, page):
    assert client.get(f"/?{query}").location == page


@pytest.mark.parametrize("q", ["Job", "Agent 47", "Apartment 4b", "Shabbat"])
def test_a_name_is_not_mistaken_for_a_reference(client, q):
    assert "Its number" in client.get("/", query_string={"q": q}).text


def test_a_wish_puts_the_case_first_and_the_origin_next(client):
    page = client.get("/?q=Brian+Wolfe&about=hunger").text
    assert page.index("<h2>The case") < page.index("<h2>Origin") < page.index("<h2>Its number")
    assert "<h2>The case" not in client.get("/?q=Brian+Wolfe").text


@pytest.mark.parametrize("query", ["q=Senator+Wolfe&about=greed", "q=hurricane", "q=Aaron"])
def test_a_few_sections_are_open_and_the_folded_ones_follow(client, query):
    tags = re.findall(r'<(section|details) class="dossier', client.get(f"/?{query}").text)
    assert tags[:4] == ["section"] * 3 + ["details"]
    assert "section" not in tags[3:]


@pytest.mark.parametrize("path", ["/", "/case", "/skeletons"])
def test_the_theme_that_was_meant_is_a_tap_away(client, path):
    page = client.get(f"{path}?q=Aaron&about=slepe").text
    assert f'<a href="{path}?q=Aaron&amp;about=sleep">sleep</a>' in page


def test_a_mistyped_theme_still_gives_a_dossier(client):
    found = client.get("/api/v1/dossier?q=Aaron&about=slepe").json
    assert "“sleep”" in found["notes"][0]
    assert found["anagrams"]["results"]
    assert (found["case"], found["refused"]) == (None, {})


def test_bad_input_keeps_what_was_typed(client):
    page = client.get("/", query_string={"q": "🎲<>"})
    assert page.status_code == 400
    assert "no letters" in page.text and "🎲&lt;&gt;" in page.text


def test_the_command_prints_the_sections(run):
    printed = run("dossier", "hurricane", "--limit", "2").stdout
    assert {"Meaning", "Anagrams", "Numbers", "Metaphors"} <= set(printed.splitlines())
