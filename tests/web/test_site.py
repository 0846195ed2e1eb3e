"""Every page and its first example, in a browser the size of the smallest phone."""

from urllib.parse import parse_qs, urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from web.app import create_app
from web.navigation import SECTIONS

PLACES = {
    path: [section, *[tab] * (len(tabs) > 1), *[name] * (len(pages) > 1)]
    for section, tabs in SECTIONS.items()
    for tab, pages in tabs.items()
    for path, name in pages.items()
} | {"/": [], "/about": []}
NOT_SEARCHES = ("/about", "/tables", "/passages/texts")
WIDTH = 320
_OVERFLOWING = """[document.documentElement, ...document.querySelectorAll("nav")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1)
    .map((each) => each.ariaLabel ?? "the page")"""
# axe takes seconds over a long list, whose later results come from the same template.
_SHORTEN = """document.querySelectorAll(".result + .result + .result ~ .result")
    .forEach((each) => each.remove())"""
_SERIOUS_FINDINGS = """async (options) =>
    (await axe.run(document, {resultTypes: ["violations"], ...options})).violations
    .filter((each) => ["serious", "critical"].includes(each.impact))
    .map((each) => `${each.id}: ${each.nodes[0].html}`)"""


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    """Nothing here stores anything, so the templates need be compiled only once."""
    return create_app(tmp_path_factory.mktemp("site"), TESTING=True)


@pytest.fixture(scope="module")
def phones(browser):
    """One with JavaScript and one without. They are shared, since a new one is slow to make."""
    size = {"width": WIDTH, "height": 640}
    with (
        browser.new_context(viewport=size) as scripted,
        browser.new_context(viewport=size, java_script_enabled=False) as plain,
    ):
        yield scripted.new_page(), plain.new_page()


@pytest.fixture
def page(phones, live_server):
    """The phone with JavaScript. A test fails if it logs an error or calls another host."""
    page, faults = phones[0], []
    listeners = {
        "pageerror": lambda error: faults.append(str(error)),
        "console": lambda said: said.type == "error" and faults.append(said.text),
        "request": lambda sent: sent.url.startswith(f"{live_server}/") or faults.append(sent.url),
    }
    for event, listener in listeners.items():
        page.on(event, listener)
    yield page
    page.goto("about:blank")
    for event, listener in listeners.items():
        page.remove_listener(event, listener)
    assert faults == []


def assert_usable(page):
    assert page.evaluate(_OVERFLOWING) == [], page.url
    page.evaluate(_SHORTEN)
    page.evaluate(Axe().axe_script)
    # Only colours differ in the dark.
    for scheme, options in (("dark", {"runOnly": ["color-contrast"]}), ("light", {})):
        page.emulate_media(color_scheme=scheme)
        assert page.evaluate(_SERIOUS_FINDINGS, options) == [], f"{page.url}, {scheme}"


def test_every_page_is_in_the_navigation(app):
    paths = {
        rule.rule
        for rule in app.url_map.iter_rules()
        if "GET" in rule.methods and not rule.arguments and not rule.rule.startswith("/api/")
    }
    assert paths - {"/tree.svg"} == set(PLACES)


@pytest.mark.parametrize("path", PLACES)
def test_a_page_and_its_first_example(page, phones, live_server, path):
    assert page.goto(live_server + path).ok
    assert page.locator("[data-menu] [aria-current]").all_inner_texts() == PLACES[path]
    assert_usable(page)
    if path in NOT_SEARCHES:
        return
    example = page.locator(".examples a").first.get_attribute("href") + "&limit=5"
    plain = phones[1]
    plain.goto(live_server + example)
    assert plain.locator(".result").count()

    assert page.goto(live_server + example).ok
    assert page.locator("#results .results > li:not(.result)").count() == 0
    assert_usable(page)


def test_a_form_is_sent_without_javascript(phones, live_server):
    plain = phones[1]
    plain.goto(f"{live_server}/anagrams")
    plain.get_by_label("Name or phrase").fill("dormitory")
    plain.keyboard.press("Enter")
    expect(plain.locator(".result", has_text="dirty room")).to_be_visible(timeout=60_000)


def test_the_menus_carry_what_was_just_typed(page, live_server):
    page.goto(f"{live_server}/anagrams?about=ruin")
    page.get_by_label("Name or phrase").fill("Thamiel")
    page.wait_for_url("**q=Thamiel*")
    for name in ("Skeletons", "Splits", "Kabbalah", "Meaning", "Connect"):
        page.get_by_role("link", name=name, exact=True).click()
        expect(page.locator(".result").first).to_be_visible()
    assert parse_qs(urlsplit(page.url).query) == {"from": ["Thamiel"], "to": ["ruin"]}


@pytest.mark.parametrize(
    ("url", "offered"),
    [
        ("/board?q=hurricane~be.1.acheron", "/skeletons?q=hurricane"),
        ("/gematria?q=1444", "/temurah"),
        ("/names?q=escape", "/anagrams"),
        ("/temurah?q=Lenin", "/temurah"),
        ("/tree?tradition=unsong", "/tree/letters?tradition=unsong"),
    ],
)
def test_the_menus_carry_only_what_the_next_page_can_use(client, url, offered):
    assert f'<a href="{offered}"' in client.get(url).text.partition("<form")[0]


@pytest.mark.parametrize(
    "url", ["/connect?from=Lenin", "/ritual?target=Lenin", "/anagrams/check?q=Lenin"]
)
def test_half_a_search_waits_in_the_form(client, url):
    response = client.get(url)
    assert response.status_code == 200
    assert 'value="Lenin"' in response.text


def test_a_half_filled_form_is_not_searched(page, live_server):
    page.goto(f"{live_server}/connect")
    with page.expect_request(lambda sent: sent.resource_type == "fetch") as first:
        page.get_by_label("From", exact=True).fill("serpent")
        page.wait_for_timeout(400)  # longer than the pause after which typing is searched
        page.get_by_label("To", exact=True).fill("messiah")
    assert first.value.url == f"{live_server}/connect?from=serpent&to=messiah"
    expect(page.locator(".result").first).to_contain_text("358", timeout=60_000)


def test_folded_options_say_that_they_are_set(client):
    assert 'class="badge">2 set<' in client.get("/anagrams?q=prince&lang=fr&max_words=2").text
    assert 'class="badge"></span>' in client.get("/anagrams?q=prince&about=war&names=true").text


def test_a_case_is_on_the_first_screen_and_is_struck_by_keyboard_without_javascript(
    phones, live_server
):
    plain = phones[1]
    plain.goto(live_server)
    plain.get_by_label("A name").fill("Senator Wolfe")
    plain.get_by_label("A wish").fill("greed")
    plain.keyboard.press("Enter")
    expect(plain.locator(".speech")).to_be_in_viewport(ratio=0.9, timeout=60_000)
    refused = plain.locator(".points > li").first.text_content()
    plain.get_by_role("link", name="More : The case").focus()
    for key in ("Tab", "Enter"):
        plain.keyboard.press(key)
    plain.get_by_label("Strike out point 1").press("Enter")
    expect(plain.get_by_text("1 point struck out")).to_be_in_viewport()
    assert refused not in plain.locator(".points > li").all_text_contents()


@pytest.mark.parametrize(
    "url",
    [
        "/?q=Senator+Wolfe&about=greed",
        "/connect?from=Lenin&to=Moses",
        "/connect?from=serpent&to=messiah&via=dragon",
        "/origins?q=Malachar+Grimstead&other=grim",
    ],
)
def test_what_is_folded_away_is_usable_too(page, live_server, url):
    page.goto(live_server + url)
    page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
    assert_usable(page)


def test_a_struck_weak_chain_leaves_the_others_in_view_and_stays_struck(page, live_server):
    page.goto(f"{live_server}/connect?from=Lenin&to=Moses")
    page.get_by_text("weak chain").click()
    page.locator("#weak .strike").first.click()
    expect(page.locator("#weak .result").first).to_be_in_viewport()
    page.get_by_text("Options", exact=True).click()
    page.get_by_label("Show offensive words").check()
    page.wait_for_url("**offensive=true*")
    expect(page.get_by_text("1 step struck out")).to_be_visible()


@pytest.mark.parametrize("path", ["/passages", "/metaphors", "/gematria", "/glosses"])
def test_menus_take_one_line_on_a_phone_and_wrap_when_text_is_large(browser, live_server, path):
    lines = "(menus) => menus.map((m) => new Set([...m.children].map((a) => a.offsetTop)).size)"
    with browser.new_context(viewport={"width": 390, "height": 844}) as phone:
        page = phone.new_page()
        page.goto(live_server + path)
        assert set(page.locator("[data-menu]").evaluate_all(lines)) == {1}
        page.evaluate("document.documentElement.style.fontSize = '150%'")
        assert page.evaluate(_OVERFLOWING) == []


def test_the_keyboard_skips_running_text_but_a_tap_does_not(page, live_server):
    page.goto(f"{live_server}/metaphors?q=key")
    first, second = (page.locator(".result").nth(place) for place in (0, 1))
    first.locator(".headword a").last.focus()
    page.keyboard.press("Tab")
    expect(second.locator(".headword a").first).to_be_focused()
    first.locator(".working").get_by_role("link", name="key", exact=True).first.click()
    assert page.url == f"{live_server}/?q=key"
