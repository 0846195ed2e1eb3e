"""Seats at a table, for the tests of `gametable` and of `web.table`."""

import contextlib
import html
import re
import socket
import subprocess
import sys
import time
import urllib.request
from pathlib import Path
from types import SimpleNamespace

import pytest

ROOT = Path(__file__).parents[1]
ANA = {
    "name": "Ana",
    "abilities": {"destiny": 2, "metaphors": 3, "naming": 2, "violence": 1, "wealth": 2},
}
ERICA = {"name": "Erica", "abilities": {"violence": 2, "social_skills": 4, "destiny": 1}}


class Seat:
    """One token at one table, through the API and through the pages."""

    def __init__(self, app, table, token, player_id=None):
        self.app, self.table, self.token, self.id = app, table, token, player_id
        self.client = app.test_client()
        self.client.set_cookie(f"seat_{table}", token)

    def call(self, method, path="", json=None, key=None, **query):
        headers = {"Authorization": f"Bearer {self.token}"} | (
            {"Idempotency-Key": key} if key else {}
        )
        address = f"/api/v1/tables/{self.table}{path}"
        return self.app.test_client().open(
            address, method=method, json=json, headers=headers, query_string=query
        )

    def ok(self, method, path="", json=None, **options):
        response = self.call(method, path, json, **options)
        assert response.status_code == 200, response.text
        return response.json if response.is_json else response.text

    def get(self, path="", **query):
        return self.ok("GET", path, **query)

    def post(self, path, **body):
        return self.ok("POST", path, body)

    def refused(self, status, method, path, **body):
        """The reason for a refusal, which must have changed nothing."""
        before = self.stored()
        response = self.call(method, path, body or None)
        assert response.status_code == status, response.text
        assert response.mimetype == "application/problem+json"
        assert self.stored() == before
        return response.json["detail"]

    def stored(self):
        with self.app.extensions["tables"].database.reading() as db:
            return list(db.iterdump())

    def log(self):
        return self.get("/log", limit=1000)["entries"]

    def sheet(self, character=None):
        return self.get(f"/characters/{character or self.character}")["sheet"]

    def do(self, deed, **body):
        return self.post(f"/characters/{self.character}/{deed}", **body)

    def join(self, name, **fields):
        seated = self.post("/players", name=name, **fields)
        return Seat(self.app, self.table, seated["token"], seated["id"])

    def page(self, path=""):
        response = self.client.get(f"/tables/{self.table}{path}")
        assert response.status_code == 200, response.text
        return response.text

    def hidden_fields(self, path, action):
        """The hidden fields of a page's form, as a browser would send them."""
        form = re.search(rf'<form id="{action}-.*?</form>', self.page(path), re.DOTALL)[0]
        found = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', form)
        return {name: html.unescape(value) for name, value in found}

    def submit(self, action, fields, **options):
        return self.client.post(f"/tables/{self.table}/do/{action}", data=fields, **options)


@pytest.fixture
def seat_at(app):
    return lambda table, token: Seat(app, table, token)


@pytest.fixture
def new_gm(app):
    """Makes an empty table, and gives its GM."""

    def make(system):
        made = app.test_client().post("/api/v1/tables", json={"name": "Errand", "system": system})
        return Seat(app, made.json["id"], made.json["gm_token"], "gm")

    return make


@pytest.fixture
def new_party(app):
    """Makes a table with a GM and two players, `ana` and `erica`, who have a character each."""

    def make(system="unsong", name="Errand"):
        made = app.test_client().post("/api/v1/tables", json={"name": name, "system": system}).json
        gm, guest = (
            Seat(app, made["id"], made["gm_token"], "gm"),
            Seat(app, made["id"], made["player_token"]),
        )
        ana, erica = guest.join("Alice"), guest.join("Eve")
        for seat, sheet in ((ana, ANA), (erica, ERICA)):
            sheet = sheet if system == "unsong" else {"name": sheet["name"], "xp": 20}
            seat.character = seat.post("/characters", sheet=sheet)["id"]
        return SimpleNamespace(gm=gm, guest=guest, ana=ana, erica=erica, table=made["id"])

    return make


@pytest.fixture
def party(new_party):
    return new_party()


@pytest.fixture
def uune_party(new_party):
    return new_party("uune")


@pytest.fixture(scope="session")
def free_port():
    def find():
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            return probe.getsockname()[1]

    return find


@pytest.fixture
def serving(tmp_path, free_port):
    """Runs `yetzirah serve` in its own process, without loading the engines in advance."""
    program = (
        "import web.server; web.server.warm_up_in_background = lambda app: None\n"
        "from yetzirah.cli import main; main()"
    )

    @contextlib.contextmanager
    def start(*options):
        port, output = free_port(), tmp_path / "server.log"
        command = [sys.executable, "-c", program, "serve", "--port", str(port), *options]
        with output.open("w") as log:
            process = subprocess.Popen(
                [*command, "--data", tmp_path / "data"], cwd=ROOT, stdout=log, stderr=log
            )
        try:
            while True:
                assert process.poll() is None, output.read_text()
                with contextlib.suppress(OSError):
                    urllib.request.urlopen(f"http://127.0.0.1:{port}/api/v1/health").close()
                    break
                time.sleep(0.05)
            yield SimpleNamespace(port=port, output=output)
        finally:
            process.kill()
            process.wait()

    return start
