"""In Chromium at phone size, a double tap on any button acts once."""

import itertools

import pytest
from playwright.sync_api import expect

from tests.table_play import WRITES

# These are sent by the browser itself, and have a test of their own below.
PLAIN = {"join", "delete_table"}
# Each is put off until the buttons before it, and all the others, have had their turn.
LAST = [
    *("undo", "finish_challenge", "end_turn", "leave_rounds", "leave_crunch", "end_turns"),
    *("withdraw_ask", "end_duel", "lose_resource", "drop_item", "end_effect", "hand_over"),
    *("remove_character", "renew_invitation", "revoke_seat", "hand_back", "remove_player"),
]
BUTTONS = "#table-page form button:not([type], [data-preview], :disabled)"
FIND = """(buttons) => [...document.querySelectorAll(buttons)]
    .map((button) => button.getAttribute("formaction") ?? button.form.getAttribute("action"))
    .map((address) => address.split("/do/")[1]?.split("/")[0])"""
READY = """([buttons, place, text]) => {
    const button = document.querySelectorAll(buttons)[place];
    for (let part = button; (part = part.parentElement.closest("details")); ) part.open = true;
    for (const field of button.form.querySelectorAll(":required, [name=action]")) {
        if (!field.value && field.type !== "file") field.value = text;
    }
    button.scrollIntoView({ block: "center" });
    return button;
}"""


def double_tap(phone, button, gap):
    button.wait_for_element_state("stable")
    box = button.bounding_box()
    at = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    # The taps carry their own times, so a slow machine cannot stretch the gap.
    touch, start = phone.context.new_cdp_session(phone.page), phone.page.evaluate("Date.now()")
    for delay in (0, gap):
        phone.page.wait_for_timeout(delay)
        when = {"timestamp": (start + delay) / 1000}
        touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [at], **when})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [], **when})
    phone.page.wait_for_timeout(150)
    expect(phone.page.locator("form[aria-busy]")).to_have_count(0)
    phone.page.wait_for_load_state()


def posts(phone):
    sent = [each for each in phone.requests if each.method == "POST" and "/do/" in each.url]
    sent = [each for each in sent if b'name="_odds"' not in (each.post_data_buffer or b"")]
    return [each.url.partition("/do/")[2].partition("/")[0] for each in sent]


def prepare(party, system):
    """A table on which the GM has every button, or gets it by tapping another."""
    gm = party.gm
    sheet = {"name": "Sohu", "abilities": {"naming": 5, "destiny": 3}}
    gm.character = gm.post(
        "/characters", sheet=sheet if system == "unsong" else {"name": "Sohu", "xp": 20}
    )["id"]
    ask = party.ana.post("/asks", subject="Dufar")["id"]
    party.erica.post(f"/asks/{ask}/suggestions", text="FRAUD")
    gm.post("/vocabulary", words="Thamiel Uriel")
    for text in ("one", "two"):
        gm.ok("DELETE", f"/notes/{gm.post('/notes', text=text)['id']}")
    if system == "uune":
        gm.do("bonds", name="A Cause")
        gm.do("conditions", name="Battered", levels=3)
        return
    gm.post("/scene/effects", kind="blessing", description="Luck", reroll=True)
    gm.do("resources", kind="name", name="Fulminant", how="gain")
    gm.do("resources", kind="possession", name="Key", how="gain")
    gm.do("injuries", injury="Cut")
    gm.do("injuries", injury="Cut")
    gm.post("/rolls", character=gm.character, ability="naming")


def tap_every_kind(party, system, sit, tapped):
    prepare(party, system)
    gm, sheet = party.gm, f"/characters/{party.gm.character}"
    phone, gaps = sit(gm), itertools.cycle([150, 400, 275])
    paths = ["", sheet, "/asks", "/notebook", "/notebook?deleted=true", "/duel", "/more"]
    paths += ["/characters", "/characters/new", f"{sheet}/edit"]

    def tap_all(path, wanted):
        while True:
            if not phone.page.url.endswith(f"/tables/{gm.table}{path}"):
                phone.page.goto(
                    f"{phone.page.url.partition('/tables/')[0]}/tables/{gm.table}{path}"
                )
            found = enumerate(phone.page.evaluate(FIND, BUTTONS))
            todo = [(place, name) for place, name in found if name in wanted - tapped]
            if not todo:
                return
            place, name = todo[0]
            tap(place, name)

    def tap(place, name):
        phone.page.evaluate("sessionStorage.clear()")
        button = phone.page.evaluate_handle(READY, [BUTTONS, place, "hurricane"]).as_element()
        if name == "import_character":
            file = {"name": "a.json", "mimeType": "text/plain", "buffer": b'{"name": "Dylan"}'}
            phone.page.set_input_files("[type=file]", file)
        phone.page.wait_for_timeout(600)  # for the odds to arrive, and for moved buttons to settle
        assert button.is_visible(), name
        phone.requests.clear()
        entries = len(gm.log())
        double_tap(phone, button, next(gaps))
        assert posts(phone) == [name]
        assert len(gm.log()) - entries <= 1, name
        tapped.add(name)

    early = {route.name for route in WRITES} - PLAIN - set(LAST) | {"import_character"}
    for path in paths:
        tap_all(path, early)
    if system == "unsong":
        gm.ok("DELETE", "/turns")
        gm.post("/rounds", characters=[gm.character, party.ana.character], ambushers=[gm.character])
    phone.page.reload()
    for path in paths[:2]:
        tap_all(path, early)
    for name, path in itertools.product(LAST, paths[:7]):
        if name not in tapped and f"/do/{name}" in gm.client.get(f"/tables/{gm.table}{path}").text:
            tap_all(path, {name})


def test_a_double_tap_on_every_kind_of_button_acts_once(new_party, sit):
    tapped = set()
    for system in ("unsong", "uune"):
        tap_every_kind(new_party(system), system, sit, tapped)
    assert {route.name for route in WRITES} - tapped == PLAIN


@pytest.mark.parametrize("gap", [150, 400])
def test_a_double_tap_imports_joins_and_deletes_once(party, site, new_phone, gap):
    phone, tables = new_phone(), party.gm.app.extensions["tables"]

    def tap_twice(name):
        phone.page.wait_for_timeout(600)
        button = phone.page.get_by_role("button", name=name, exact=True)
        button.scroll_into_view_if_needed()
        double_tap(phone, button.element_handle(), gap)

    phone.page.goto(f"{site}/tables/{party.table}/join#{party.guest.token}")
    phone.fill(name="Cy")
    tap_twice("Take a seat")
    phone.sees("Cy", "h1")
    phone.page.goto(f"{site}/tables")
    phone.tap("Import a table")
    file = {"name": "a.json", "mimeType": "text/plain", "buffer": party.gm.page("/export").encode()}
    phone.page.set_input_files("[type=file]", file)
    tap_twice("Import")
    phone.sees("Hand the seats back")
    assert (len(tables.listing()), len(party.gm.get()["players"])) == (2, 4)
    phone.tap("Delete the table")
    phone.page.locator("#tool-delete [name=name]").fill("Errand")
    tap_twice("Delete")
    phone.sees("Start a table")
    assert len(tables.listing()) == 1


def test_a_button_that_slides_under_the_finger_is_not_tapped(party, sit):
    gm = party.gm
    for description in ("First", "Second"):
        gm.post("/scene/effects", kind="curse", description=description)
    phone = sit(gm)
    box = phone.page.get_by_label("End: First").bounding_box()
    # Asked inside the page at the instant of the change, which no outside tap could time.
    phone.page.evaluate(
        """([x, y]) => void (window.hit = new Promise((resolve) => new MutationObserver(
            () => resolve(document.elementFromPoint(x, y).tagName)
        ).observe(document.getElementById("effects"), { childList: true })))""",
        [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2],
    )
    gm.ok("DELETE", "/scene/effects/1")
    assert phone.page.evaluate("window.hit") != "BUTTON"
    phone.page.get_by_label("End: Second").tap()
    expect(phone.page.locator("#effects")).to_have_count(0)
