import json


def test_route_and_command_agree(client, run):
    answer = client.get("/api/v1/origins?q=Kowalski").json
    assert json.loads(run("origins", "Kowalski", "--json").stdout) == answer
    assert answer["results"][0].keys() >= {
        "word",
        "meaning",
        "language",
        "why",
        "source",
        "certain",
    }


def test_nothing_known_is_an_empty_list(client):
    assert client.get("/api/v1/origins?q=xqzzy").json["results"] == []
    assert "Nothing is known of" in client.get("/origins?q=xqzzy").text


def test_the_page_marks_doubts_guesses_and_lookalikes(client):
    assert ">doubtful<" in client.get("/origins?q=Goliath").text
    assert ">a guess<" in client.get("/origins?q=Eisenbaum").text
    assert "Lookalikes" in client.get("/origins?q=island&other=isle").text


def test_what_is_typed_stays_text(client):
    page = client.get("/origins", query_string={"q": "<i>salt", "other": "<b>x</b>"}).text
    assert "&lt;b&gt;x" in page
    assert "<b>x" not in page
