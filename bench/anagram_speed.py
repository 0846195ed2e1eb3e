"""The anagram search and command beside the release. The two take turns, to share any noise."""

import contextlib
import os
import statistics
import subprocess
import sys
import tempfile
from urllib.parse import urlencode

from bench.anagram_fit import pairs
from bench.anagrams import THEMES
from bench.measure import ROOT, percentile, release_tree, report, seconds

# Each line asked is a request to the whole app; each line answered is its seconds.
SERVE = """
import sys, time
from pathlib import Path
from web.app import create_app
client = create_app(Path(sys.argv[1])).test_client()
for line in sys.stdin:
    start = time.process_time()
    assert client.get("/api/v1/anagrams?" + line.strip()).status_code == 200
    print(time.process_time() - start, flush=True)
"""
RUNS = 7


def _place(tree):
    return {"cwd": tree, "env": os.environ | {"PYTHONPATH": str(tree), "OPENBLAS_NUM_THREADS": "1"}}


@contextlib.contextmanager
def _timer(tree):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        tempfile.TemporaryDirectory() as data,
        subprocess.Popen([sys.executable, "-c", SERVE, data], **pipes, **_place(tree)) as app,
    ):

        def timed(**query):
            print(urlencode(query), file=app.stdin, flush=True)
            return float(app.stdout.readline())

        timed(q="a a a a a a a room", about="room")
        yield timed


def _row(what, target, times, summary):
    ours, released = (1000 * summary(each) for each in zip(*times, strict=True))
    return what, target, f"{ours / released:.2f}× ({ours:.0f} ms against {released:.0f} ms)"


def _p95(values):
    return percentile(values, 0.95)


def main():
    trees, phrases = (ROOT, release_tree()), [phrase for phrase, _ in pairs("known")]
    with _timer(trees[0]) as ours, _timer(trees[1]) as released:
        plain = [(ours(q=q), released(q=q)) for q in phrases]
        queries = ({"q": q, "about": THEMES[n % len(THEMES)]} for n, q in enumerate(phrases))
        themed = [(ours(**query), released(**query)) for query in queries]
        query = {"q": "nothing is coincidence", "limit": 100}
        best = [(ours(**query), released(**query)) for _ in range(3 * RUNS)]
    command = [sys.executable, "-m", "yetzirah", "anagram", "Ana Thurmond"]
    quiet = {"check": True, "stdout": subprocess.DEVNULL}
    whole = [
        [seconds(subprocess.run, command, **quiet, **_place(tree)) for tree in trees]
        for _ in range(RUNS + 1)
    ]
    rows = [
        _row("First page, p95, CPU time", "1.5×", plain, _p95),
        _row("The same with a theme", "1.5×", themed, _p95),
        _row("Best 100 of “nothing is coincidence”, CPU time", "1.09×", best, statistics.median),
        _row("`yetzirah anagram`, whole process", "0.7×", whole[1:], statistics.median),
    ]
    report("Anagrams, against the release's time", rows)


if __name__ == "__main__":
    main()
