"""The example page, served from another origin, in a real browser."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gametable.links import table_link


@pytest.fixture
def panel():
    files = partial(SimpleHTTPRequestHandler, directory=Path(__file__).parents[1] / "examples")
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://table.test:{server.server_port}/panel.html"
        server.shutdown()


def test_it_searches_rolls_and_follows(phone, panel, live_server, client):
    table = client.post("/api/v1/tables", json={"name": "Errand"}).json
    phone.goto(panel)
    phone.get_by_label("Server").fill(live_server)
    phone.get_by_label("Name", exact=True).fill("dormitory")
    phone.get_by_role("button", name="Find").click()
    expect(phone.locator("#found")).to_contain_text("dirty room", timeout=120_000)

    link = table_link(live_server, table["id"], table["player_token"])
    phone.get_by_label("Invitation link").fill(link)
    phone.get_by_label("Your name").fill("Alice")
    phone.get_by_role("button", name="Join").click()
    phone.get_by_label("Dice").fill("2d10+d4")
    phone.get_by_role("button", name="Roll").click()
    log = phone.locator("#log")
    expect(log).to_contain_text("Alice rolls 2 dice")

    phone.reload()
    as_gm = {"Authorization": f"Bearer {table['gm_token']}"}
    client.post(f"/api/v1/tables/{table['id']}/log", json={"text": "<b>Run</b>"}, headers=as_gm)
    expect(log).to_contain_text("<b>Run</b>")

    phone.get_by_label("Dice").fill("d20")
    phone.get_by_role("button", name="Roll").click()
    expect(phone.get_by_role("alert")).to_contain_text("has no d20")
