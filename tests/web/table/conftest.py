"""Phones, at a plain-HTTP origin that the browser does not trust."""

from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

expect.set_options(timeout=30_000)


class Phone:
    def __init__(self, context, shots):
        self.context, self.page, self._shots = context, context.new_page(), shots
        self.errors, self.requests = [], []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on(
            "console", lambda said: "Policy" in said.text and self.errors.append(said.text)
        )
        self.page.on("request", lambda sent: self.requests.append(sent))

    def tap(self, name):
        """Tap the one visible link, button or chip that starts with these words."""
        controls = self.page.locator("a, button, summary").filter(visible=True)
        exact = controls.and_(self.page.get_by_text(name, exact=True))
        (exact if exact.count() else controls.filter(has_text=name)).first.tap()

    def tab(self, name):
        self.page.locator("#table-tabs a", has_text=name).tap()
        expect(self.page.locator("#table-tabs [aria-current]")).to_contain_text(name)
        self.page.wait_for_load_state()

    def fill(self, **fields):
        for name, value in fields.items():
            field = self.page.locator(f'[name="{name}"]').filter(visible=True).first
            if field.evaluate("field => field.tagName") == "SELECT":
                field.select_option(label=value)
            elif field.get_attribute("type") in ("radio", "checkbox"):
                self.page.locator(f'[name="{name}"][value="{value}"]').filter(visible=True).check()
            else:
                field.fill(str(value))

    def use(self, tool, button, **fields):
        """Open a chip, fill in its form and send it."""
        self.page.locator("summary", has_text=tool).filter(visible=True).first.tap()
        self.fill(**fields)
        opened = self.page.locator("details.tool[open]").filter(visible=True)
        opened.get_by_role("button", name=button, exact=True).first.tap()
        expect(opened).to_have_count(0)

    def sees(self, text, within="main"):
        expect(self.page.locator(within)).to_contain_text(text)

    def looks_right(self, name):
        """Fits the screen and passes axe. The screenshot is left in the test's folder."""
        self.page.screenshot(path=self._shots / f"{name}.png", animations="disabled")
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        found = Axe().run(self.page).response["violations"]
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == []

    def download(self, name):
        with self.page.expect_download() as download:
            self.tap(name)
        return Path(download.value.path()).read_text("utf-8")


@pytest.fixture
def site(live_server):
    return live_server.replace("127.0.0.1", "table.test")


@pytest.fixture
def new_phone(browser, tmp_path):
    phones = []

    def make(**options):
        size = {"width": 390, "height": 780}
        phones.append(
            Phone(browser.new_context(viewport=size, has_touch=True, **options), tmp_path)
        )
        return phones[-1]

    yield make
    for each in phones:
        each.context.close()
        assert each.errors == []


@pytest.fixture
def sit(site, new_phone):
    def open_link(seat, path="", **options):
        phone = new_phone(**options)
        phone.page.goto(f"{site}/tables/{seat.table}/join#{seat.token}")
        phone.sees("Errand", "h1")
        phone.page.goto(f"{site}/tables/{seat.table}{path}")
        return phone

    return open_link
