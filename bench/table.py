"""The shared table under load: ten tables of six devices, and two people searching flat out."""

import http.client
import json
import random
import re
import statistics
import string
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

from bench.measure import in_release, percentile, report, seconds, server
from gametable.exports.importing import read_archive
from gametable.limits import MAX_LISTENERS
from gametable.tables import Tables
from kabbalah.anagrams.phrase import MAX_LETTERS

TABLES = 10
DEVICES = 6
ROUNDS = 8
SECONDS_BETWEEN_ROLLS = 2
LETTERS = "eeeeetttaaaooiinnsshhrrddllcumwfgypb" + string.ascii_lowercase


class Device:
    """One seat on one connection. As a phone, it does just what the table's page does."""

    def __init__(self, url, table="", token=""):
        self.connection = http.client.HTTPConnection(urlsplit(url).netloc, timeout=60)
        self.table, self.token = table, token
        self.after, self.seen = 0, {}

    def fetch(self, path, body=None, seen=0):
        headers = {
            **({"Last-Seen": seen, "Wait": 25} if seen else {}),
            "Authorization": f"Bearer {self.token}",
            "Cookie": f"seat_{self.table}={self.token}",
        }
        self.connection.request("POST" if body else "GET", path, body and json.dumps(body), headers)
        response = self.connection.getresponse()
        text = response.read().decode()
        if response.status not in (200, 204):
            raise OSError(f"{response.status} from {path}: {text[:200]}")
        return text

    def api(self, path, body=None):
        return json.loads(self.fetch(f"/api/v1/tables{self.table and '/'}{self.table}{path}", body))

    def open_page(self, seen=0):
        page = self.fetch(f"/tables/{self.table}", seen=seen)
        if page:
            self.after = re.search(r'data-after="(\d+)"', page)[1]
        return page

    def follow(self, last_label):
        while last_label not in self.seen:
            for label in re.findall(r"timed-\d+", self.open_page(self.after)):
                self.seen.setdefault(label, time.perf_counter())


def seat_table(url):
    """A GM and five players with a character each, and a full page of rolls."""
    made = Device(url).api("", {"name": "Bench"})
    guest = Device(url, made["id"], made["player_token"])
    devices = [Device(url, made["id"], made["gm_token"])]
    for number in range(1, DEVICES):
        player = Device(url, made["id"], guest.api("/players", {"name": f"P{number}"})["token"])
        player.api("/characters", {"sheet": {"name": f"C{number}", "abilities": {"metis": 4}}})
        devices.append(player)
    for number in range(30):
        devices[number % DEVICES].api("/rolls", {"dice": 4, "dc": 15})
    for device in devices:
        device.open_page()
    return devices


def search_flat_out(running, seed, stop):
    rng, searches = random.Random(seed), 0
    while not stop.is_set():
        running.get(
            "/anagrams", q="".join(rng.choices(LETTERS, k=MAX_LETTERS)), about="war", limit=100
        )
        searches += 1
    return searches


def delays(url, tables, first, rounds, spread):
    """For each roll, the time from sending it until the last device has it on its page."""
    labels = [f"timed-{first + number}" for number in range(rounds)]
    start, rng = time.perf_counter() + 0.5, random.Random(first)

    def play(devices, offsets):
        sent = {}
        roller = Device(url, devices[1].table, devices[1].token)
        for number, (label, offset) in enumerate(zip(labels, offsets, strict=True)):
            time.sleep(
                max(start + number * SECONDS_BETWEEN_ROLLS + offset - time.perf_counter(), 0)
            )
            sent[label] = time.perf_counter()
            roller.api("/rolls", {"dice": 4, "dc": 15, "label": label})
        return sent

    with ThreadPoolExecutor(TABLES * (DEVICES + 1)) as pool:
        following = [pool.submit(each.follow, labels[-1]) for devices in tables for each in devices]
        played = [pool.submit(play, t, [rng.uniform(0, spread) for _ in labels]) for t in tables]
        for each in following:
            each.result()
    return [
        max(device.seen[label] for device in devices) - sent.result()[label]
        for devices, sent in zip(tables, played, strict=True)
        for label in labels
    ]


def live_rows(running):
    tables, stop = [seat_table(running.url) for _ in range(TABLES)], threading.Event()
    with ThreadPoolExecutor(2) as pool:
        searchers = [pool.submit(search_flat_out, running, seed, stop) for seed in (1, 2)]
        try:
            spread = delays(running.url, tables, 0, ROUNDS, SECONDS_BETWEEN_ROLLS)
            together = delays(running.url, tables, ROUNDS, 3, 0)
        finally:
            stop.set()
    searches = sum(each.result() for each in searchers)
    load = (
        f"{TABLES} tables of {DEVICES}, during {searches} anagram searches of {MAX_LETTERS} letters"
    )
    return [
        (
            f"A roll is on every device's page ({load})",
            "1 s",
            f"median {statistics.median(spread):.2f} s, p95 {percentile(spread, 0.95):.2f} s, "
            f"worst of {len(spread)} {max(spread):.2f} s",
        ),
        (
            "The same, when all ten tables roll at one instant",
            "1 s",
            f"worst {max(together):.2f} s",
        ),
    ]


def crowded_row(running):
    gm = seat_table(running.url)[0]
    crowd = [Device(running.url, gm.table, gm.token) for _ in range(MAX_LISTENERS + 100)]
    path = f"/api/v1/tables/{gm.table}/log?after={gm.after}&wait=30"
    for device in crowd:
        device.connection.request("GET", path, headers={"Authorization": f"Bearer {gm.token}"})
    time.sleep(1.5)
    took = max(seconds(gm.open_page) for _ in range(10))
    gm.api("/rolls", {"dice": 1})
    statuses = []
    for device in crowd:
        with closing(device.connection):
            statuses.append(device.connection.getresponse().status)
    answered = f"{statuses.count(200)} got the next roll, {statuses.count(429)} were told to retry"
    return (
        f"A page, with {len(crowd)} waits open",
        "not starved",
        f"worst {took * 1000:.0f} ms; {answered}",
    )


def sleeper_row(running):
    gm, sleeper, *_ = seat_table(running.url)
    rolled = [gm.api("/rolls", {"dice": 2})["id"] for _ in range(250)]
    start, caught, more = time.perf_counter(), [], True
    while more:
        page = sleeper.api(f"/log?after={caught[-1] if caught else sleeper.after}")
        caught, more = caught + [entry["id"] for entry in page["entries"]], page["more"]
    took = f"{(time.perf_counter() - start) * 1000:.0f} ms"
    return (
        "A device that slept through 250 rolls",
        "catches up",
        f"all, in order, in {took}" if caught == rolled else "MISSED SOME",
    )


def with_long_log(archive, size):
    """An export whose log is its last entry, over and over."""
    last = archive["log"][-1]
    log = [last | {"entry": last["entry"] | {"id": number + 1}} for number in range(size)]
    return json.dumps(archive | {"log": log}, ensure_ascii=False, separators=(",", ":")).encode()


def long_log_rows(running, folder):
    """Imports a real table's export with its last roll repeated, as the owner would."""
    archive, devices = seat_table(running.url)[0].api("/export"), []
    for size in (1_000, 100_000):
        made = Tables(folder).create(read_archive(with_long_log(archive, size)))
        devices.append(Device(running.url, made.id, made.gm_token))
    rows = []
    for what, opening in (
        ("table's page", Device.open_page),
        ("API's newest entries", lambda device: device.api("/log?latest=true")),
    ):
        timings = [[seconds(opening, device) for device in devices] for _ in range(40)]
        short, long = (statistics.median(each) * 1000 for each in zip(*timings, strict=True))
        figures = f"{long / short:.2f}× ({long:.1f} ms against {short:.1f} ms)"
        rows.append((f"The {what}, log of 100,000 against 1,000", "within 2×", figures))
    return rows


def released_live_rows():
    """The release's own benchmark, whose devices do what its pages did."""
    code = (
        "import json; from bench import table\n"
        "with table.server() as running: print(json.dumps(table.live_rows(running)))"
    )
    return [(f"Version 1.0.0: {what}", *figures) for what, *figures in in_release(code)]


def main():
    """With the argument `live`, only the rolls' delays; with `released`, those of 1.0.0."""
    if sys.argv[1:] == ["released"]:
        return report("The shared table", released_live_rows())
    with tempfile.TemporaryDirectory() as folder, server("--data", folder) as running:
        rows = live_rows(running)
        if sys.argv[1:] != ["live"]:
            rows += [crowded_row(running), sleeper_row(running)]
            rows += long_log_rows(running, Path(folder))
    return report("The shared table", rows)


if __name__ == "__main__":
    main()
