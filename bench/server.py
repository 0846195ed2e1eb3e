"""The whole server: how soon it is ready, the dossier's speed, and its memory under heavy use."""

import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor

from bench.measure import ROOT, p95_ms, release_tree, report, server
from kabbalah.gematria.ciphers import ciphers
from web.gate import MAX_RUNNING

STARTS = 3
NAMES = """
Uriel, Senator Henderson, Aaron Smith-Teller, Dylan Alvarez, Malia Ngo, Comet King, key, river,
Henry Kissinger, Colorado Springs, Panama Canal, Thamiel, hurricane, Golden Gate Bridge, Jerusalem,
Doctor Eleanor Vance, Maria Gonzalez, Elisha ben Abuyah, Priya Ramanathan, שלום, λόγος, Moses, Sohu,
The United States of America, Leviathan, Wall Drug, Captain Nemo, serpent, Las Vegas, mirror
"""
HEAVIEST = (
    "Six big juicy steaks sizzled in a pan as five workmen left the quarry, "
    "and by dawn every one of them had come back for more"
)
HEAVY_SEARCHES = [
    ("/anagrams", {"q": HEAVIEST, "size": "large", "about": "death", "limit": 500}),
    ("/anagrams", {"q": "nothing is ever a coincidence", "size": "large", "offset": 100_000}),
    ("/anagrams/count", {"q": "the united nations subcommittees", "size": "large"}),
    ("/anagrams/builder", {"q": HEAVIEST, "size": "large", "limit": 500}),
    ("/words", {"pattern": "*", "size": "large", "about": "war"}),
    ("/skeletons", {"q": "hurricane", "match": "contains", "lang": "all", "near": "true"}),
    ("/skeletons/splits", {"q": "the united states of america"}),
    ("/gematria/matches", {"value": 2701, "cipher": "he.hechrachi", "in": "runs", "about": "sea"}),
    ("/notarikon/expansions", {"q": "unsong", "about": "music"}),
    ("/connect", {"from": "Florida Keys", "to": "Comet King"}),
    ("/case", {"q": "Senator Margaret Kowalski", "about": "fraud"}),
    ("/origins", {"q": "Eisenbaum muscle", "other": "mouse"}),
    ("/vanishing", {"q": "the police have us surrounded"}),
    ("/metaphors", {"q": "a microwave in Las Vegas"}),
    ("/passages", {"q": "an accent gives away a spy", "within": "milton"}),
    ("/skeletons/languages", {"q": "hurricane", "about": "storm"}),
    ("/gematria/matches", {"value": 888, "cipher": "gr.isopsephy", "in": "runs"}),
    ("/ritual", {"target": "senator", "effect": "silence", "things": "key,coin,feather,mirror"}),
    *(("/anagrams", {"q": "president", "lang": lang}) for lang in ("fr", "de", "es", "it", "nl")),
]


def _seconds_until(environment, tree, route="/health", **parameters):
    start = time.perf_counter()
    with server(environment=environment, tree=tree, until=route, **parameters):
        return time.perf_counter() - start


def _medians(environment, *arguments, **parameters):
    """Ours and the release's, taking turns."""
    rounds = [
        [
            _seconds_until(environment, tree, *arguments, **parameters)
            for tree in (ROOT, release_tree())
        ]
        for _ in range(STARTS)
    ]
    return [f"{statistics.median(side):.1f} s" for side in zip(*rounds, strict=True)]


def main():
    with tempfile.TemporaryDirectory() as caches:
        environment = {"NUMBA_CACHE_DIR": caches, "XDG_CACHE_HOME": caches}
        first = [f"{_seconds_until(environment, tree):.1f} s" for tree in (ROOT, release_tree())]
        later = _medians(environment)
        answered = _medians(environment, "/anagrams", q="Senator Henderson", about="death")
        with server(environment=environment) as running, ThreadPoolExecutor(MAX_RUNNING) as pool:
            names = [name.strip() for name in NAMES.split(",")]
            dossier = p95_ms(lambda name: running.get("/dossier", q=name), names)
            for cipher in ciphers():
                running.get("/gematria/matches", value=300, cipher=cipher)
            searches = [search for search in HEAVY_SEARCHES for _ in range(MAX_RUNNING)]
            list(pool.map(lambda search: running.get(search[0], **search[1]), searches))
            peak = running.peak_megabytes()
    report(
        "The server",
        [
            ("Every engine loaded, the first time", *first),
            ("Every engine loaded, later starts", *later),
            ("The first anagram search answered, later starts", *answered),
            ("A whole dossier, p95", f"{dossier:.0f} ms", ""),
            (f"Peak memory, heaviest searches {MAX_RUNNING} at once", f"{peak:.0f} MB", ""),
        ],
        ("Measured", "Release"),
    )


if __name__ == "__main__":
    main()
