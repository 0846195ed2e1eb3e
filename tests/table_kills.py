"""Killing the server in the middle of concurrent writes, for a test and for a benchmark."""

import contextlib
import http.client
import json
import os
import random
import signal
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

from gametable.actions import seats
from gametable.exports.archive import export_table
from gametable.tables import Tables

# Imports the site once and forks a server for each port that it is sent, which saves the
# start-ups. Nothing has opened the database before the fork.
NURSERY = """
import os, sys, pathlib, web.server, web.app
folder = pathlib.Path(sys.argv[1])
app = web.app.create_app(folder)
web.server.create_app = lambda *_, **config: app
web.server.warm_up_in_background = lambda app: None
for port in sys.stdin:
    if not (child := os.fork()):
        web.server.serve("127.0.0.1", int(port), folder)
    print(child, flush=True)
    os.waitpid(child, 0)
    print("dead", flush=True)
"""


class Writer:
    """Rolls until the server dies, and sends the roll that was cut off again to the next one."""

    def __init__(self, name, table, token):
        self.path, self.token = f"/api/v1/tables/{table}/rolls", token
        self.labels = (f"{name}-{number}" for number in count())
        self.pending = next(self.labels)
        self.acknowledged = []

    def write(self, port, started, last=False):
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
            while True:
                headers = {"Authorization": f"Bearer {self.token}", "Idempotency-Key": self.pending}
                body = json.dumps({"dice": 3, "label": self.pending})
                try:
                    connection.request("POST", self.path, body, headers)
                    response = connection.getresponse()
                    reply = response.read()
                except (OSError, http.client.HTTPException):
                    if started.is_set():
                        return
                    connection.close()
                    time.sleep(0.02)
                    continue
                assert response.status == 200, reply
                self.acknowledged.append(json.loads(reply))
                self.pending = next(self.labels)
                started.set()
                if last:
                    return


def _free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def write_through_kills(folder, kills):
    """The rolls that were acknowledged, those that are stored, and SQLite's integrity check."""
    tables, rng = Tables(folder), random.Random(1)
    made = tables.create(seats.NewTable(name="Errand"))
    player = tables.write(made.id, made.player_token, seats.join, seats.Joining(name="Ana"))
    # No other connection may stay open, or the restarted server would have nothing to recover.
    tables.database.close()
    tokens = [made.gm_token, player.token] * 2
    writers = [Writer(name, made.id, token) for name, token in zip("abcd", tokens, strict=True)]
    with subprocess.Popen(
        [sys.executable, "-c", NURSERY, folder],
        cwd=Path(__file__).parents[1],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    ) as nursery:
        for life in range(kills + 1):
            port, started, last = _free_port(), threading.Event(), life == kills
            print(port, file=nursery.stdin, flush=True)
            server = int(nursery.stdout.readline())
            with ThreadPoolExecutor(len(writers)) as pool:
                writing = [pool.submit(writer.write, port, started, last) for writer in writers]
                try:
                    assert started.wait(60)
                    if last:
                        [each.result() for each in writing]
                    time.sleep(rng.uniform(0, 0.08))
                finally:
                    started.set()
                    os.kill(server, signal.SIGKILL)
                [each.result() for each in writing]
            assert nursery.stdout.readline() == "dead\n"

    log = json.loads(tables.read(made.id, made.gm_token, export_table))["log"]
    with tables.database.reading() as db:
        integrity = db.execute("PRAGMA integrity_check").fetchone()[0]
    tables.database.close()
    acknowledged = [entry for writer in writers for entry in writer.acknowledged]
    acknowledged.sort(key=lambda entry: entry["id"])
    return acknowledged, [item["entry"] for item in log if item["entry"]["rolled"]], integrity
