import io
import json

import pytest
from playwright.sync_api import expect

from kabbalah.scripture.key import make_key, remove_key

TEXT = b"A <script>alert(1)</script> zeppelin."
PHONE = {"environ_base": {"REMOTE_ADDR": "192.168.1.7"}, "base_url": "http://192.168.1.2"}


def upload(client, path="/api/v1/texts", fields=(), **options):
    return client.post(
        path, data={"file": (io.BytesIO(TEXT), "lore.txt"), **dict(fields)}, **options
    )


def listed(client):
    return [text["id"] for text in client.get("/api/v1/texts").json["results"]]


def test_searches(client):
    assert client.get("/api/v1/passages?q=man+of+war").json["results"][0]["ref"] == "Exod.15.3"
    assert client.get("/api/v1/passages?q=xqzzy").json["results"] == []
    assert "Did you mean Genesis" in client.get("/api/v1/passages?q=Genisis+1:1").json["detail"]
    assert client.get("/api/v1/passages/random?within=Ruth").json["results"][0]["ref"][:4] == "Ruth"
    assert client.get("/api/v1/hebrew?q=chai").json["results"][0]["text"] == "חי"


def test_adding_and_removing_on_this_computer(client):
    assert upload(client).status_code == 201
    assert upload(client).status_code == 409
    assert upload(client, fields={"replace": "true"}).status_code == 201
    assert client.get("/api/v1/passages?q=zeppelin").json["results"][0]["source"] == "lore"
    assert "<script>alert" not in client.get("/passages?q=zeppelin").text
    assert client.delete("/api/v1/texts/lore").status_code == 200
    assert client.delete("/api/v1/texts/lore").status_code == 404
    assert client.post("/api/v1/texts").status_code == 400


@pytest.mark.parametrize(
    "stranger",
    [
        PHONE,
        {"environ_base": {"REMOTE_ADDR": "192.168.1.7"}},
        {"headers": {"Origin": "http://elsewhere.test"}},
        {"headers": {"Origin": "null"}},
        {"base_url": "http://rebound.test", "headers": {"Origin": "http://rebound.test"}},
        {"headers": {"X-Real-IP": "192.168.1.7"}},
    ],
)
def test_others_may_not_change_texts(client, stranger):
    upload(client, fields={"title": "mine"})
    assert upload(client, **stranger).status_code == 403
    assert upload(client, "/passages/texts", **stranger).status_code == 403
    assert client.delete("/api/v1/texts/mine", **stranger).status_code == 403
    assert client.post("/passages/texts", data={"remove": "mine"}, **stranger).status_code == 403
    assert listed(client) == ["mine"]


@pytest.mark.parametrize("hosting", [{"PUBLIC_URL": "http://localhost"}, {"OWNER_ONLY": True}])
def test_nobody_is_local_on_a_hosted_server(app, client, hosting):
    upload(client)
    app.config.update(hosting)
    assert client.delete("/api/v1/texts/lore").status_code == 403
    assert listed(client) == ["lore"]


@pytest.mark.parametrize("path", ["/api/v1/texts", "/passages/texts"])
@pytest.mark.parametrize("failing", ["os.fsync", "werkzeug.wrappers.Request._get_file_stream"])
def test_a_full_disk(client, tmp_path, monkeypatch, path, failing):
    def full_disk(*_, **__):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(failing, full_disk)
    response = upload(client, path)
    assert response.status_code == 507
    assert "No space left" in response.text
    assert str(tmp_path) not in response.text
    assert not list(tmp_path.rglob("texts"))


def test_once_there_is_a_key_everyone_needs_it(app, client):
    key = make_key(app.config["DATA_FOLDER"])
    assert upload(client).status_code == 401
    assert upload(client, headers={"Authorization": "Bearer wröng"}, **PHONE).status_code == 401
    assert upload(client, headers={"Authorization": f"Bearer {key}"}, **PHONE).status_code == 201
    removal = client.post("/passages/texts", data={"remove": "lore", "key": key}, **PHONE)
    assert (removal.status_code, listed(client)) == (303, [])


def test_another_site_searches_the_bible_but_not_added_texts(client):
    upload(client)
    headers = {"Origin": "http://elsewhere.test"}
    response = client.get("/api/v1/passages?q=zeppelin+light", headers=headers)
    assert response.access_control_allow_origin == "*"
    assert {passage["source"] for passage in response.json["results"]} <= {"bible", "stories"}
    assert client.get("/api/v1/texts", headers=headers).access_control_allow_origin is None


def test_a_refused_upload_keeps_its_title(client):
    data = {"file": (io.BytesIO(b"{"), "a.json"), "title": "My title"}
    page = client.post("/passages/texts", data=data)
    assert page.status_code == 400
    assert "not valid JSON" in page.text
    assert 'value="My title"' in page.text


def test_commands(run, client, tmp_path):
    (tmp_path / "lore.txt").write_bytes(TEXT)
    data = ("--data", tmp_path / "data")
    added = run("texts", "add", tmp_path / "lore.txt", *data)
    assert (added.stdout, added.stderr) == ("Added lore (lore): 1 passage.\n", "Indexing: 100%\n")
    assert "lore" in run("texts", "list", *data).stdout
    printed = json.loads(run("passages", "zeppelin", "--json", *data).stdout)
    assert printed == client.get("/api/v1/passages?q=zeppelin").json
    assert run("texts", "remove", "lore", *data).exit_code == 0
    assert listed(client) == []
    assert run("texts", "add", tmp_path / "missing.txt", *data).exit_code == 2
    assert run("texts", "key", *data).stdout == run("texts", "key", *data).stdout != ""
    assert run("passages").exit_code == 2
    assert run("passages", "--random", "--within", "Ruth").stdout.startswith("Ruth ")
    assert "nachash" in run("hebrew", "serpent").stdout


def test_adding_a_text_in_a_browser(phone, app, live_server):
    phone.goto(f"{live_server}/passages/texts")
    phone.set_input_files(
        "[name=file]", {"name": "a.json", "mimeType": "text/plain", "buffer": b"{"}
    )
    phone.get_by_role("button", name="Add", exact=True).click()
    assert "not valid JSON" in phone.get_by_role("alert").inner_text()
    phone.set_input_files(
        "[name=file]", {"name": "a.txt", "mimeType": "text/plain", "buffer": TEXT}
    )
    phone.get_by_role("button", name="Add", exact=True).click()
    assert phone.get_by_role("status").inner_text() == "Added a."
    phone.on("dialog", lambda dialog: dialog.accept())
    make_key(app.config["DATA_FOLDER"])
    phone.get_by_role("button", name="Remove a").click()
    expect(phone.locator("li [role=alert]")).to_be_in_viewport()
    remove_key(app.config["DATA_FOLDER"])
    phone.get_by_role("button", name="Remove a").click()
    phone.get_by_text("Nothing yet").wait_for()
