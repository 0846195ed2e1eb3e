import json

import pytest

PAGES = [
    *("/gematria", "/gematria/ciphers", "/numbers", "/temurah", "/notarikon"),
    *("/notarikon/triplets", "/tree", "/tree/letters", "/tree/sephirot"),
]
# A route with its parameters, the command that prints the same, and a part of its plain output.
SEARCHES = [
    ("/gematria?q=משיח", "gematria משיח", "40 + 300 + 10 + 8 = 358"),
    ("/gematria/matches?q=1444&in=verses", "gematria-matches 1444 --in verses", "Psalm 136:11"),
    ("/gematria/compare?q=love&with=one", "gematria-compare love one", "1 + 8 + 4 = 13"),
    ("/gematria/ciphers", "ciphers", "la.agrippa"),
    ("/numbers?q=496", "number 496", "perfect"),
    ("/temurah?q=Lenin", "temurah Lenin", "Moses"),
    ("/notarikon?q=north east west south", "notarikon north east west south", "NEWS"),
    ("/notarikon/expansions?q=sun&about=war", "expand sun --about war", " N"),
    ("/notarikon/acrostics?q=יהוה&limit=50", "acrostics יהוה --limit 50", "Esther 5:4"),
    ("/triplets?q=1", "triplets 1", "vav-he-vav"),
    ("/letters?q=puddle", "letters puddle", "The Hanged Man"),
    ("/sephirot?q=Hod", "sephirot Hod", "Assiah"),
    ("/tree?q=M-S-L", "tree M-S-L", "meet at Hod"),
]


@pytest.mark.parametrize(("route", "command", "shown"), SEARCHES)
def test_the_command_prints_what_the_api_returns(client, run, route, command, shown):
    response = client.get(f"/api/v1{route}")
    assert response.status_code == 200
    assert json.loads(run(*command.split(), "--json").stdout) == response.json
    assert shown in run(*command.split()).stdout


def test_the_fixed_fields(client):
    assert client.get("/api/v1/gematria?q=חי").json["values"]["he.hechrachi"] == 18
    url = "/api/v1/gematria/matches?value=2701&cipher=he.hechrachi&in=verses"
    results = client.get(url).json["results"]
    assert "Gen.1.1" in [each["ref"] for each in results]
    assert all(each["text"] and each["gloss"] for each in results)


def test_an_unknown_cipher_is_a_problem_with_did_you_mean(client, run):
    response = client.get("/api/v1/gematria/matches?value=1&cipher=ordnal")
    assert (response.status_code, response.mimetype) == (400, "application/problem+json")
    assert "Did you mean en.ordinal" in response.json["detail"]
    assert run("gematria-matches", "1", "--cipher", "ordnal").exit_code == 2


def test_a_terminal_keeps_numbers_to_the_right_of_hebrew(run):
    assert run("triplets", "1").stdout.startswith("1  \u200eוהו\u200e  vav-he-vav  17")


def test_the_tree_as_a_file(client, run):
    response = client.get("/tree.svg?q=M-S-L")
    assert response.mimetype == "image/svg+xml"
    assert response.text == run("tree", "M-S-L", "--svg").stdout.strip()


@pytest.mark.parametrize(
    ("url", "shown"),
    [
        ("/gematria?q=messiah", "nachash"),
        ("/gematria?q=יהוה&milui=sag&cipher=he.milui", ">63<"),
        ("/gematria?q=cab&custom=a%3D1,b%3D20,c%3D300", ">321<"),
        ("/gematria?value=1444&in=verses", "Psalm 136:11"),
        ("/gematria?q=love&with=one", "echad"),
        ("/gematria/ciphers", "Agrippa"),
        ("/numbers?q=666", "<mark>Six hundred threescore and six</mark>"),
        ("/temurah?q=Sheshach", "Bavel"),
        ("/notarikon?q=north+east+west+south", "NEWS"),
        ("/notarikon?q=C.I.A.", "phrases found for CIA"),
        ("/notarikon?q=יהוה&limit=50", "Esther 5:4"),
        ("/tree?q=missile", 'class="lit" data-letter="samekh"'),
        ("/tree/letters?q=knife", "zayin"),
        ("/tree/sephirot", "Atziluth"),
    ],
)
def test_pages_answer_without_javascript(client, url, shown):
    response = client.get(url)
    assert response.status_code == 200
    assert shown in response.text


@pytest.mark.parametrize("text", ["", "<script>x</script>", "🙂", "0", "aאα", "׳", "ab " * 600])
def test_any_text_gets_an_answer_or_a_message(client, text):
    for page in PAGES:
        response = client.get(page, query_string={"q": text})
        assert response.status_code == (400 if 'class="error"' in response.text else 200), page
        assert "<script>x" not in response.text


def test_the_table_of_ciphers_reads_left_to_right(phone, live_server):
    phone.goto(f"{live_server}/gematria?q=messiah")
    phone.get_by_text("26 ciphers").click()
    name, value = (phone.locator(".ciphers tbody tr").first.locator(cell) for cell in ("th", "td"))
    assert name.bounding_box()["x"] < value.bounding_box()["x"]
    assert value.inner_text() == "358"


def test_an_empty_verses_tab_shows_parts_of_verses_marked_in_english(client):
    page = client.get("/gematria?q=serpent&in=verses").text
    assert "these are parts of verses" in page
    assert "<mark>" in page


def test_a_date_page_gives_the_hebrew_date(client):
    assert "5729" in client.get("/numbers?q=1968-12-24").text
