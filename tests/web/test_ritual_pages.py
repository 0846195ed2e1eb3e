import json

ASKED = "/ritual?target=the guard&effect=fall asleep&things=a pillow, a poppy, a cap, alarm clock"


def test_the_ritual_route_and_command_agree(client, run):
    parameters = {"target": "guard", "effect": "sleep", "things": "poppy", "theirs": "cap"}
    answer = client.get("/api/v1/ritual", query_string=parameters).json
    arguments = ("ritual", "guard", "sleep", "poppy", "--theirs", "cap")
    assert json.loads(run(*arguments, "--json").stdout) == answer
    printed = run(*arguments).stdout
    assert all(step["text"] in printed for step in answer["rite"]["steps"])
    assert [(thing["text"], thing["opposes"]) for thing in answer["results"]] == [
        *(("poppy", False), ("cap", False))
    ]


def test_the_vanishing_route_and_command_agree(client, run):
    answer = client.get("/api/v1/vanishing?q=they are chasing us").json
    assert json.loads(run("vanishing", "they are chasing us", "--json").stdout) == answer
    assert answer["results"][0]["why"] in run("vanishing", "they are chasing us").stdout


def test_typed_text_stays_text(client):
    for url in (
        "/ritual?target=<b>king</b>&effect=<b>sleep&things=<b>bed</b>&theirs=<b>hat&without=<b>",
        "/vanishing?q=the <b>king</b> is chasing <b>us",
    ):
        response = client.get(url)
        assert response.status_code == 200
        assert "<b>" not in response.text


def test_finding_no_destination_is_not_an_error(client):
    assert "No destination found" in client.get("/vanishing?q=zzqx").text


def test_striking_a_step_stays_in_the_ritual_and_can_be_undone(phone, live_server):
    phone.goto(live_server + ASKED)
    phone.locator(".rite li", has_text="the pillow").locator(".strike").tap()
    phone.wait_for_selector("text=Bring back 1 struck step")
    assert "/ritual" in phone.url
    assert "pillow" not in phone.inner_text(".rite")
    assert "poppy" in phone.inner_text(".rite")
    phone.tap("text=Bring back 1 struck step")
    phone.wait_for_selector(".rite >> text=Lay the pillow")


def test_marking_what_came_from_the_target_lowers_the_dc(phone, live_server):
    phone.goto(live_server + ASKED)
    assert "DC 25" in phone.inner_text(".rite")
    phone.locator(".ritual-prop", has_text="a cap").get_by_text("Mark as from the target").tap()
    phone.wait_for_selector(".rite >> text=DC 20")
    assert "Set down the cap" in phone.inner_text(".rite")
    assert phone.input_value("[name=theirs]") == "a cap"
