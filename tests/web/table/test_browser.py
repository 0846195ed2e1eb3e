"""A GM and two players on phones."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def gather(site, new_phone):
    def seat_everyone(system):
        gm, ana, erica = new_phone(), new_phone(), new_phone(color_scheme="dark")
        gm.page.goto(f"{site}/tables")
        assert gm.page.evaluate("[isSecureContext, typeof crypto.randomUUID]") == [
            False,
            "undefined",
        ]
        gm.fill(name="The Errand", system=system)
        gm.looks_right("lobby")
        gm.tap("Create the table")
        invitation = gm.page.locator('[data-link="the invitation"]').input_value()
        assert invitation.startswith(f"{site}/tables/")
        for phone, name in ((ana, "Alice"), (erica, "Eve")):
            phone.page.goto(invitation)
            phone.fill(name=name)
            phone.tap("Take a seat")
            phone.tap("Make your character")
            phone.sees("A new character")
            phone.page.wait_for_load_state()
            gm.sees(name, "#players")
        gm.looks_right("more")
        secret = invitation.partition("#")[2]
        assert not any(
            secret in f"{sent.url.partition('#')[0]} {sent.headers}" for sent in ana.requests
        )
        gm.tab("Table")
        return gm, ana, erica

    return seat_everyone


def pin_an_anagram(helper):
    helper.tab("Ask")
    helper.tap("Anagrams")
    helper.page.locator(".result", has_text="fraud").first.get_by_label("Pin").tap()
    helper.sees("Offer to Alice", "#pin")
    helper.looks_right("pin")
    helper.tap("Offer to Alice")
    helper.sees("Pinned", "#at-table")
    helper.tap("Back to")


def fight_a_guard(gm, ana, erica):
    """From Erica's turn: a guard joins, starts a long Name, and is stopped."""
    gm.use("Who is in", "Add", name="Guard", violence=0)
    erica.sees("Guard", "#turns")
    erica.use("Move or act", "Do it", cubits=15, action="draws a knife")
    gm.sees("draws a knife", "#log")
    gm.sees("moved 15 of 20", "#turns")
    phones, now = {"Ana": ana, "Erica": erica}, gm.page.locator("#turns [aria-current] bdi")
    while (name := now.inner_text()) != "Guard":
        phones[name].sees(name, "#turns [aria-current]")
        phones[name].tap("End the turn")
        expect(now).not_to_have_text(name)
    gm.use("Speak a Name", "Speak", name="Fulminant")
    ana.sees("Fulminant, 1 to go", "#turns")
    gm.looks_right("fight")
    gm.tap("Who is in")
    gm.tap("Interrupt")
    expect(ana.page.locator("#turns")).not_to_contain_text("Fulminant")
    gm.tap("Stop rounds")
    expect(erica.page.locator("#turns")).to_have_count(0)


def test_a_scene_of_unsong(gather):
    gm, ana, erica = gather("unsong")

    ana.fill(name="Ana", destiny=2, metaphors=5, violence=1, wealth=1)
    ana.sees("40% cap", "#budget")
    ana.page.get_by_label("Less Metaphors").tap()
    ana.sees("2 to place", "#budget")
    ana.sees("With no Metis", "#findings")
    ana.looks_right("creation")
    ana.fill(metis=1, social_skills=1)
    ana.tap("Create the character")
    erica.fill(name="Erica", violence=2)
    erica.tap("Create the character")
    ana.use("Add a possession", "Add it", name="Brass key")
    ana.sees("Brass key", "#resources-possession")

    gm.use("Set the scene", "Set", title="The senate", metaphor="a den of thieves")
    gm.use(
        "Bless or curse",
        "Hang it on the scene",
        description="Silver tongue",
        character="Ana",
        dice=1,
    )
    gm.use("Roll dice", "Roll", label="The guard listens", secret="true")
    ana.sees("Silver tongue", "#afflictions")

    ana.tab("Ask")
    ana.fill(subject="Dufar", wish="cheat")
    ana.page.get_by_role("button", name="Ask", exact=True).tap()
    pin_an_anagram(erica)
    gm.tab("Ask")
    gm.use("Accept", "Rule on it", dc=15, conducive="true")
    ana.sees("accepted, DC 15, +d4")
    ana.looks_right("ask")
    ana.tap("See the odds and roll")
    ana.sees("Roll 5 dice for 15: 99%", "#roll-button")
    ana.page.locator("#roll-button").tap()
    erica.tab("Table")
    expect(erica.page.locator("#log .correspondence")).to_contain_text("fraud", ignore_case=True)

    ana.tap("Violence")
    ana.fill(dc=10)
    ana.sees("Roll 2 dice for 10: 64%", "#roll-button")
    ana.looks_right("odds")
    ana.tap("Target, label")
    ana.fill(target="Erica", faces="9 3")
    ana.page.locator("#roll-button").tap()
    ana.sees("meets 10", "#latest")
    ana.page.evaluate("scrollTo(0, 0)")
    ana.looks_right("sheet")
    erica.use("Assist or resist", "Resist", faces="4 4")
    ana.sees("misses 10", "#latest")
    erica.looks_right("log")

    gm.tab("Table")
    gm.use("Start rounds", "Roll initiative", faces="9 1 1 1")  # Ana is still blessed
    ana.tab("Table")
    ana.tap("End the turn")
    erica.sees("Erica", "#turns [aria-current]")
    gm.looks_right("gm")
    fight_a_guard(gm, ana, erica)
    gm.use("Shift the scene", "Set", metaphor="a sinking ship")
    expect(ana.page.locator("#effects")).to_have_count(0)
    gm.sees("a sinking ship", "#log")
    gm.page.locator("#log .undo button").first.tap()
    ana.sees("Silver tongue", "#effects")
    ana.sees("undone", "#log")

    assert "guard listens" not in ana.page.content()
    ana.tab("More")
    chronicle = ana.download("Chronicle")
    assert "### The senate is a metaphor for a den of thieves." in chronicle
    assert "Correspondence, found by Eve" in chronicle
    assert "guard listens" not in chronicle
    assert "sinking ship" not in chronicle


def test_a_scene_of_uune(gather):
    gm, ana, erica = gather("uune")

    ana.fill(name="Ana", xp=20, other_items="Crowbar")
    ana.sees("2 features to choose", "#budget")
    expect(ana.page.get_by_label("Level")).to_have_value("1")
    ana.page.locator('[name="bond"]').first.select_option(index=1)
    ana.tap("Skills")
    ana.page.get_by_label("More Metaphors").tap()
    ana.sees("1 feature to choose", "#budget")
    ana.looks_right("creation")
    ana.tap("Create the character")
    erica.fill(name="Erica")
    erica.tap("Create the character")
    erica.sees("Stamina", "#figures")

    gm.sees("Erica enters", "#log")
    gm.use("Set the scene", "Set", title="The archive", metaphor="a tomb")
    gm.use("Crunch time", "Begin", first="Ana")
    ana.use("New challenge", "Begin the challenge", goal="Open the vault", difficulty="Easy, 5")
    ana.tap("Advantage, an idea")
    ana.fill(faces=4)
    ana.page.locator(".resources button", has_text="Crowbar").tap()
    ana.sees("pool 4 of 5", "#latest")
    ana.tap("Advantage, an idea")
    ana.looks_right("sheet")

    erica.tab("Table")
    erica.tap("Help as Erica")
    erica.page.locator(".resources button", has_text="Stamina").tap()
    gm.sees("Erica helps Ana with stamina", "#log")
    ana.tab("Ask")
    ana.fill(subject="Dufar", wish="cheat")
    ana.page.get_by_role("button", name="Ask", exact=True).tap()
    pin_an_anagram(erica)
    gm.tab("Ask")
    gm.tap("Accept")
    ana.tap("Roll it into the pool")
    ana.sees("Metaphors +1", "#log")
    ana.looks_right("table")
    ana.tap("Finish")
    gm.sees("Ana overcomes", "#latest")

    ana.tab("Sheet")
    ana.page.locator("#bonds").get_by_role("button", name="Done").first.tap()
    ana.sees("achieves", "#latest")
    gm.tab("Table")
    gm.use("End the arc", "Conclude", title="The archive")
    ana.sees("27 of 60", "#figures")
    gm.tab("More")
    chronicle = gm.download("Chronicle")
    assert "Ana overcomes “Open the vault”" in chronicle
    assert "Correspondence, found by Eve" in chronicle


def test_bad_wifi_neither_rolls_twice_nor_misses_a_roll(party, sit):
    ana = sit(party.ana)

    def lose_the_reply(route):
        sent = route.request
        headers = {"Content-Type": sent.headers["content-type"]}
        party.ana.submit("roll", sent.post_data_buffer, headers=headers)
        route.abort()

    ana.page.route("**/do/roll", lose_the_reply, times=2)
    ana.use("Roll dice", "Roll", label="Once")
    assert [entry["label"] for entry in party.gm.log()].count("Once") == 1

    ana.tap("Say")
    ana.fill(text="Half a thought")
    ana.context.set_offline(True)
    for number in range(3):
        party.erica.post("/rolls", dice=1, label=f"While asleep {number}")
    ana.sees("Out of touch")
    ana.context.set_offline(False)
    for number in range(3):
        ana.sees(f"While asleep {number}", "#log")
    expect(ana.page.locator("textarea")).to_have_value("Half a thought")
    expect(ana.page.locator("textarea")).to_be_focused()


def test_an_open_form_neither_loses_nor_overwrites_an_edit(party, sit):
    character = f"/characters/{party.ana.character}"
    ana = sit(party.ana, f"{character}/edit")
    ana.fill(background="Mine")
    party.gm.post(f"{character}/burns")
    party.gm.ok("PATCH", character, {"sheet": {"background": "GM's"}, "was": {"background": ""}})
    ana.tap("Save")
    ana.sees("It is now “GM's”", "#table-alert")
    expect(ana.page.locator('[name="background"]')).to_have_value("Mine")
    ana.tap("Save")
    ana.sees("Mine", "#story")
    assert party.ana.sheet()["abilities"]["destiny"] == 1


def test_a_duel_between_two_phones(party, sit):
    ana, gm = sit(party.ana, "/duel"), sit(party.gm, "/duel")
    ana.fill(start="hurricane")
    ana.tap("Begin the duel")
    ana.fill(text="acheron")
    ana.tap("Make it that")
    gm.sees("ACHERON", "#duel-position")
    ana.tap("End my turn")
    gm.sees("Your turn")
    gm.page.locator('button[value="drop.1"]').tap()
    ana.sees("R-N", "#duel-position")
    gm.looks_right("duel")


def test_the_notebook_the_settings_and_a_seat_handed_back(party, sit, new_phone):
    old, gm = sit(party.ana, "/notebook"), sit(party.gm, "/more")
    old.use("Write a note", "Keep", text='The "butler"\ndid it')
    old.tap("Change")
    old.fill(text="The cook did it")
    old.tap("Save")
    old.sees("The cook did it", "#notes p.typed")
    old.looks_right("notebook")
    gm.use("House rules", "Save", starting_dice=13)
    assert party.gm.get("/settings")["starting_dice"] == 13
    gm.page.locator(f"#player-{party.ana.id} summary").first.tap()
    gm.tap("Hand the seat back")
    new = new_phone()
    new.page.goto(gm.page.locator("[data-link]").input_value())
    new.sees("Alice", "h1")
    new.tab("Notes")
    new.sees("The cook did it")
    old.sees("may have been revoked")
    gm.tab("More")
    gm.tap("GM link")
    gm.page.locator("#tool-own-link").get_by_text("Revoke it").tap()
    gm.sees("new link for the seat of GM")
    assert party.gm.call("GET").status_code == 401
    assert all(cookie["expires"] > 0 and cookie["httpOnly"] for cookie in new.context.cookies())


def test_results_of_every_engine_can_be_pinned(party, sit, site):
    party.ana.post("/vocabulary", words="Thamiel")
    ana = sit(party.ana)
    searches = ["skeletons?q=lenin", "gematria?q=moses", "passages?q=Gen+1:1", "metaphors?q=key"]
    searches += [
        "connect?from=key&to=crown",
        "board?q=hurricane~be.1.acheron",
        "anagrams?q=lithema",
    ]
    for search in searches:
        ana.page.goto(f"{site}/{search}", timeout=120_000)
        if "anagrams" in search:
            ana.sees("Thamiel", "#results")
        ana.page.locator(".pin").filter(visible=True).first.tap()
        ana.page.get_by_text("Keep in my notebook").tap()
        ana.sees("Pinned", "#at-table")
    links = [note["link"].partition("?")[0] for note in party.ana.get("/notes")["results"]]
    assert links[::-1] == [f"/{search.partition('?')[0]}" for search in searches]


def test_it_can_be_played_without_javascript(party, site, new_phone):
    phone = new_phone(java_script_enabled=False)
    link = f"{site}/tables/{party.table}/join#{party.guest.token}"
    phone.page.goto(link)
    phone.page.get_by_label("The link").fill(link)
    phone.tap("Open")
    phone.page.get_by_label("Your name").fill("Cy")
    phone.tap("Take a seat")
    phone.tap("Make your character")
    phone.page.get_by_label("Character’s name").fill("Dylan")
    phone.page.locator('[name="placebomancy"]').fill("3")
    phone.tap("Check it")
    phone.sees("7 to place", "#budget")
    phone.tap("Create the character")
    phone.tap("Placebomancy")
    phone.page.locator("#roll-button").tap()
    phone.sees("Dylan rolls Placebomancy", "#latest")


def test_a_case_and_a_rite_are_pinned_to_an_ask_whole(party, sit, client):
    party.ana.do("resources", kind="possession", name="key", dc=2)
    wish = {"ability": "placebomancy", "subject": "vault", "wish": "open the door"}
    ask = party.ana.post("/asks", **wish, character=party.ana.character)
    links = {each["name"]: each["link"] for each in ask["searches"]}
    case, ritual = (client.get(f"/api/v1{links[name]}").json for name in ("The case", "Ritual"))
    erica = sit(party.erica, "/asks")
    for offer, result in (("Make the case", "[data-pin]"), ("Ritual", ".rite")):
        erica.tap(offer)
        erica.page.locator(f".result{result}").first.get_by_label("Pin").first.tap()
        erica.tap("Offer to Alice")
        erica.sees("Pinned", "#at-table")
        erica.tap("Back to")
        erica.sees("Stuck on a check?")
    erica.looks_right("pinned")
    first, second = (each["text"] for each in party.ana.get("/asks")["results"][0]["suggestions"])
    assert case["speech"] in first
    assert all(step["text"] in second for step in ritual["rite"]["steps"])
