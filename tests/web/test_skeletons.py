import json
import re
from html import unescape

import pytest
from markupsafe import Markup

SEARCHES = {
    "skeletons": ("/skeletons", "R-K-T", "wrecked"),
    "splits": ("/skeletons/splits", "CHRN", "chai"),
    "languages": ("/skeletons/languages", "M-L-K", "moloko"),
    "sounds": ("/skeletons/sounds", "prophet", "profit"),
    "board": ("/board", "hurricane", "Acheron"),
}


@pytest.mark.parametrize("command", SEARCHES)
def test_page_route_and_command_agree(client, run, command):
    path, q, wanted = SEARCHES[command]
    answer = client.get(f"/api/v1{path}", query_string={"q": q})
    assert wanted in answer.text
    assert json.loads(run(command, q, "--json").stdout) == answer.json
    assert wanted.lower() in run(command, q).stdout.lower()
    assert wanted in client.get(path, query_string={"q": q}).text


@pytest.mark.parametrize("command", SEARCHES)
def test_bad_input_is_refused_in_the_same_words(client, run, command):
    path = SEARCHES[command][0]
    answer, page = client.get(f"/api/v1{path}?q=666"), client.get(f"{path}?q=666")
    assert answer.status_code == page.status_code == 400
    assert answer.json["detail"] in page.text
    refused = run(command, "666")
    assert (refused.exit_code, answer.json["detail"] in refused.stderr) == (2, True)


@pytest.mark.parametrize("command", SEARCHES)
def test_every_example_has_results(client, command):
    examples = client.get(SEARCHES[command][0]).text.split('class="examples"')[1].split("</ul>")[0]
    links = re.findall('href="([^"]+)"', examples)
    assert len(links) >= 3
    for link in links:
        page = client.get(unescape(link), follow_redirects=True)
        assert page.status_code == 200
        assert 'class="result"' in page.text or 'class="suggestion"' in page.text, link


def test_nothing_found_is_an_empty_list(client):
    answer = client.get("/api/v1/skeletons?q=Z-Z-Z-X-Q")
    assert (answer.status_code, answer.json["results"]) == (200, [])


def test_a_move_redirects_to_the_url_of_the_new_game(client):
    answer = client.get("/board?q=Hurricane&move=be.1.&text=Acheron")
    assert answer.location == "/board?q=hurricane~be.1.acheron"


def test_a_refused_move_keeps_the_game_and_what_was_typed_as_text(client):
    page = client.get("/board?q=hurricane~drop.1&move=be.1.&text=<b>safe")
    assert page.status_code == 400
    assert "the tiles are H-R-C-N" in page.text
    assert 'value="hurricane~drop.1"' in page.text
    assert 'value="&lt;b&gt;safe"' in page.text


def test_tapping_a_foreign_word_stays_in_its_language(client):
    assert 'href="/glosses?q=rakete&amp;lang=de"' in client.get("/skeletons?q=R-K-T&lang=de").text
    page = client.get("/glosses?q=rakete&lang=de").text
    assert "rocket" in page and "Its kin in German" in page
    assert "RAKETE" in client.get("/board?q=rakete@de&lang=en,de", follow_redirects=True).text


def test_a_second_tap_on_end_turn_does_nothing(client):
    def end_turn(state):
        return re.search("<button[^>]*>End turn", client.get(f"/board?q={state}").text)[0]

    assert "disabled" not in end_turn("rat~be.1.tar")
    assert "disabled" in end_turn("rat~be.1.tar~pass")
    assert 'value="pass">Pass' in client.get("/board?q=rat~be.1.tar~pass").text


@pytest.mark.parametrize(
    "page",
    ["/skeletons", "/temurah", "/notarikon", "/tree", "/tree/letters", "/tree/sephirot", "/board"],
)
def test_a_half_typed_theme_is_no_error(client, page):
    response = client.get(f"{page}?q=fire&about=destructi", follow_redirects=True)
    assert response.status_code == 200
    assert "Did you mean “destruction”" in Markup(response.text).striptags()
