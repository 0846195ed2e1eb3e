"""Where the engines meet the table: asks, the duel, the notebook and the vocabulary."""

from urllib.parse import parse_qs, urlsplit

import pytest


def accepted(party, ability="metaphors", **ruling):
    ana = party.ana
    ask = ana.post("/asks", ability=ability, subject="Dufar", wish="lie", character=ana.character)
    pin = party.erica.post(f"/asks/{ask['id']}/suggestions", text="FRAUD", link="/anagrams?q=Dufar")
    ana.refused(403, "POST", f"/asks/{ask['id']}/ruling", suggestion=pin["id"])
    party.gm.post(f"/asks/{ask['id']}/ruling", suggestion=pin["id"], **ruling)
    return ask["id"], pin


def test_the_roll_takes_the_gms_ruling_and_keeps_the_correspondence(party):
    ask, pin = accepted(party, dc=15, conducive=True)
    party.erica.refused(403, "POST", "/rolls", ask=ask)
    entry = party.ana.post("/rolls", ask=ask, dc=1, faces=[4, 4, 4, 3])
    assert (entry["total"], entry["dc"], entry["ability"]) == (15, 15, "metaphors")
    assert entry["correspondence"] == pin
    party.ana.refused(404, "POST", "/rolls", ask=ask)
    assert "found by Eve: FRAUD" in party.ana.get("/chronicle")
    party.ana.post(f"/log/{entry['id']}/undo")
    assert party.ana.get("/asks")["results"][0]["ruling"]["dc"] == 15


def test_an_ask_cannot_be_rolled_before_the_ruling(party):
    ask = party.ana.post("/asks", subject="Dufar")["id"]
    party.ana.refused(409, "POST", "/rolls", ask=ask, dice=2)
    party.erica.refused(403, "DELETE", f"/asks/{ask}")
    party.ana.ok("DELETE", f"/asks/{ask}")
    assert party.gm.get("/asks")["results"] == []


def test_in_uune_a_correspondence_is_a_resource(uune_party):
    ana = uune_party.ana
    ana.do("features", name="Exegesis")
    ask, pin = accepted(uune_party, "exegesis")
    path = f"/challenges/{ana.post('/challenges', character=ana.character, difficulty=5)['id']}"
    entry = ana.post(f"{path}/resources", ask=ask, faces=[4])
    assert (entry["total"], entry["correspondence"]) == (5, pin)
    assert ana.post(f"{path}/finish")["correspondence"] == pin


def test_searches_are_filled_with_the_ask_the_possessions_and_the_vocabulary(party):
    ana = party.ana
    ana.do("resources", kind="possession", name="brass key", dc=2)
    ana.do("resources", kind="possession", name="piano", dc=5, at_hand=False)
    party.erica.post("/vocabulary", words="Thamiel, Uriel thamiel Sohu")
    party.erica.post("/vocabulary/removals", words="SOHU")
    ask = ana.post(
        "/asks", ability="placebomancy", subject="vault", wish="open", character=ana.character
    )
    filled = {each["name"]: parse_qs(urlsplit(each["link"]).query) for each in ask["searches"]}
    assert next(iter(filled.items())) == ("The case", {"q": ["vault"], "about": ["open"]})
    assert filled["Anagrams"] == {"q": ["vault"], "about": ["open"], "extra": ["Thamiel,Uriel"]}
    assert filled["Connect"] == {"from": ["vault"], "to": ["open"]}
    assert "brass key" in str(filled["Ritual"])
    assert "piano" not in str(filled["Ritual"])


@pytest.mark.parametrize("ability", ["metaphors", "exegesis", "placebomancy"])
def test_every_filled_in_search_is_a_page_that_takes_those_parameters(party, client, ability):
    party.ana.do("resources", kind="possession", name="key", dc=2)
    party.ana.post("/vocabulary", words="Thamiel")
    party.gm.post("/scene", metaphor="prison")
    ask = party.ana.post(
        "/asks", ability=ability, subject="vault", wish="open", character=party.ana.character
    )
    routes = client.get("/api/v1/openapi.json").json["paths"]
    pages = {rule.rule for rule in client.application.url_map.iter_rules()}
    for link in [party.ana.get()["vanishing"], *(each["link"] for each in ask["searches"])]:
        path, _, query = link.partition("?")
        assert path in pages
        route = routes["/api/v1" + ("/dossier" if path == "/" else path)]["get"]
        assert parse_qs(query).keys() <= {parameter["name"] for parameter in route["parameters"]}


def test_a_duel_goes_by_turns(party):
    ana, gm = party.ana, party.gm
    state = ana.post("/duel", start="hurricane")["state"]
    gm.refused(403, "POST", "/duel/moves", state=state, move="be.1.acheron")
    ana.refused(400, "POST", "/duel/moves", state=state, move="be.1.banana")
    ana.refused(400, "POST", "/duel/moves", state=state, move="pass~cut.1.1")
    moved = ana.post("/duel/moves", state=state, move="be.1.", text="Acheron")["state"]
    ana.refused(409, "POST", "/duel/moves", state=state, move="pass")
    state = ana.post("/duel/moves", state=moved, move="pass")["state"]
    gm.refused(403, "POST", "/duel/moves", state=state, move="undo")
    gm.post("/duel/moves", state=state, move="be.1.chai-aaron")
    assert "CHAI + AARON" in party.erica.page("/duel")
    party.erica.refused(403, "DELETE", "/duel")
    assert ana.ok("DELETE", "/duel")["text"] == "The duel ends on CHAI + AARON."


def test_notes_are_found_whatever_their_accents(party):
    party.ana.post("/notes", text="Gómez is שָׂרָה, 100%", shared=True)
    party.erica.post("/notes", text="Gomez owes me")

    def found(seat, words):
        return len(seat.get("/notes", q=words)["results"])

    assert [found(party.erica, q) for q in ("GOMEZ", "שרה gomez", "%", "\" OR '1")] == [2, 1, 1, 0]
    assert found(party.ana, "gomez") == 1


def test_a_shared_note_is_not_overwritten_unseen(party):
    path = f"/notes/{party.ana.post('/notes', text='one', shared=True)['id']}"
    party.erica.ok("PATCH", path, {"text": "two", "was": "one"})
    assert "two" in party.ana.refused(409, "PATCH", path, text="three", was="one")
    party.ana.refused(400, "PATCH", path, text="three")
    party.erica.refused(403, "PATCH", path, shared=False)
    party.erica.refused(403, "DELETE", path)
    party.gm.ok("DELETE", path)
    assert party.ana.get("/notes")["results"] == []
