import contextlib
import resource
import signal
import socket
import subprocess
import sys
import threading
import urllib.request

import pytest

from web import warmup
from web.app import create_app
from web.connections import CONNECTIONS, connection_limit
from web.hosts import is_from_this_computer


def status(tmp_path, host, **config):
    client = create_app(tmp_path, **config).test_client()
    headers = {"Host": host, "Origin": f"http://{host}"}
    return client.post("/api/v1/tables", json={"name": "Errand"}, headers=headers)


def test_another_sites_name_is_refused_with_the_option_that_allows_it(tmp_path):
    refused = status(tmp_path, "other.example:8000")
    assert refused.status_code == 403
    assert "--allow-host" in refused.json["detail"]
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("host", "config"),
    [
        ("127.0.0.1:8000", {}),
        ("[::1]:8000", {}),
        ("laptop.local", {}),
        ("Games.Example.org", {"ALLOWED_HOSTS": ["games.example.org:8000"]}),
        ("games.example.org", {"PUBLIC_URL": "https://games.example.org/yetzirah"}),
        ("games.example.org", {"LISTENING": ("0.0.0.0", 8000)}),
    ],
)
def test_the_servers_own_names_are_answered(tmp_path, host, config):
    assert status(tmp_path, host.lower(), **config).status_code == 200


@pytest.mark.parametrize(
    ("config", "is_local"),
    [({}, True), ({"PUBLIC_URL": "https://games.example.org"}, False), ({"OWNER_ONLY": 1}, False)],
)
def test_behind_a_proxy_nobody_is_local(tmp_path, config, is_local):
    app = create_app(tmp_path, **config)
    with app.test_request_context(environ_base={"REMOTE_ADDR": "127.0.0.1"}):
        assert is_from_this_computer() == is_local


def test_health_names_a_search_that_failed_to_load(app, client, monkeypatch):
    loaded = []
    loaders = {"anagrams": lambda: 1 / 0, "gematria": lambda: loaded.append(True)}
    monkeypatch.setattr(warmup, "_loaders", lambda: loaders)
    monkeypatch.setattr("gc.freeze", lambda: None)
    warmup.warm_up_in_background(app)
    for thread in threading.enumerate():
        if thread.name == "warm-up":
            thread.join()
    reply = client.get("/api/v1/health")
    assert (reply.status_code, loaded) == (503, [True])
    assert "anagrams" in reply.json["detail"]


def test_windows_stays_under_the_limit_of_select(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert 400 < connection_limit() < 512


@pytest.mark.parametrize(("hard", "limit"), [(resource.RLIM_INFINITY, CONNECTIONS), (256, 64)])
def test_a_low_limit_on_open_files_is_raised_or_obeyed(monkeypatch, hard, limit):
    raised = []
    monkeypatch.setattr(resource, "getrlimit", lambda _: (256, hard))
    monkeypatch.setattr(resource, "setrlimit", lambda _, limits: raised.append(limits[0]))
    assert connection_limit() == limit
    assert raised[0] > 3 * limit


def test_ctrl_c_does_not_wait_for_listening_devices(free_port, run, tmp_path):
    link = run("tables", "create", "Errand", "--data", tmp_path / "data").stdout.strip()
    table, token = link.partition("/tables/")[2].split("/join#")
    request = (
        f"GET /api/v1/tables/{table}/log?after=99&wait=60 HTTP/1.1\r\nHost: localhost\r\n"
        f"Authorization: Bearer {token}\r\n\r\n"
    )
    program = (
        "import signal, web.server; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "web.server.warm_up_in_background = lambda app: print('up', flush=True)\n"
        "from yetzirah.cli import main; main()"
    )
    port = free_port()
    command = [
        sys.executable,
        "-c",
        program,
        "serve",
        "--port",
        str(port),
        "--data",
        tmp_path / "data",
    ]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as server, contextlib.ExitStack() as devices:
        devices.callback(server.kill)
        assert server.stdout.readline() == "up\n"
        for _ in range(5):
            device = devices.enter_context(socket.create_connection(("127.0.0.1", port)))
            device.sendall(request.encode())
        urllib.request.urlopen(f"http://127.0.0.1:{port}/api/v1/health").close()
        server.send_signal(signal.SIGINT)
        _, printed = server.communicate(timeout=50)
    assert server.returncode == 0
    assert printed.splitlines()[1:] == []


def test_a_tables_routes_answer_other_sites_but_only_to_a_token(client):
    made = client.post("/api/v1/tables", json={"name": "Errand"}).json
    log, origin = f"/api/v1/tables/{made['id']}/log", {"Origin": "https://other.example"}
    asked = client.options(log, headers=origin).headers
    assert "Authorization" in asked["Access-Control-Allow-Headers"]
    assert "Access-Control-Allow-Credentials" not in asked
    read = client.get(log, headers=origin | {"Authorization": f"Bearer {made['gm_token']}"})
    assert (read.status_code, read.headers["Access-Control-Allow-Origin"]) == (200, "*")
    client.set_cookie(f"seat_{made['id']}", made["gm_token"])
    assert client.get(log, headers=origin).status_code == 401
    page = client.get(f"/tables/{made['id']}", headers=origin)
    assert page.status_code == 200
    assert "Access-Control-Allow-Origin" not in page.headers
