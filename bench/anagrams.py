"""Anagram speed, beside Debian's `wordplay` and `an` (packages wordplay, an and wamerican)."""

import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bench.measure import ROOT, cases, p95_ms, report, seconds, server
from wordlists.bible import english_bible
from wordlists.text import letters_of

DICTIONARY = Path("/usr/share/dict/american-english")
PHRASES = {"william shakespeare": 35, "nothing is coincidence": 7}
THEMES = ["death", "love", "fraud", "fire", "safety", "ruin", "the sea", "money and power"]
SENTENCES = [
    "The senator will not be taking any more questions",
    "This is not a coincidence because nothing is ever a coincidence",
    "We have to get the rabbi out of the embassy before the angels notice that the sky has cracked",
    "The quick brown fox jumps over the lazy dog",
    "Rocky Mountain spotted fever valley",
    "It was the best of times, it was the worst of times",
    "Please keep your belongings with you at all times and report anything suspicious to the staff",
    "Meet me at the old station at ten tonight",
]


def _program(name):
    path = shutil.which(name, path=f"{os.environ['PATH']}:/usr/games")
    if not path or not DICTIONARY.exists():
        raise SystemExit("Install Debian's wordplay, an and wamerican first.")
    return path


def _listing(command, patience=None):
    """Seconds for a whole process piped into `wc -l`, and the lines; None if it is stopped."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT) as lister:
        try:
            counted = subprocess.check_output(["wc", "-l"], stdin=lister.stdout, timeout=patience)
        except subprocess.TimeoutExpired:
            lister.kill()
            return None
    return time.perf_counter() - start, int(counted)


def _against_peers(phrase, words):
    wordplay, lines = _listing([_program("wordplay"), phrase, "-siav", "-f", words])
    an = _listing([_program("an"), "-d", words, phrase], patience=wordplay)
    command = [sys.executable, "-m", "yetzirah", "anagram", phrase, "--all", "--words", words]
    runs = [_listing(command) for _ in range(5)]
    assert {count for _, count in runs} == {lines}
    peers = f"wordplay {wordplay:.1f} s, an {f'{an[0]:.1f} s' if an else 'slower still'}"
    return min(wordplay, an[0] if an else wordplay), statistics.median(t for t, _ in runs), peers


def _long_phrases():
    verses = (english_bible().text(verse) for verse in range(0, 31_000, 97))
    return SENTENCES + [text for text in verses if 30 <= len(letters_of(text)) <= 100][:32]


def _best_100(running, phrases):
    def plain(phrase):
        assert running.get("/anagrams", q=phrase, limit=100)["results"]

    def themed(phrase):
        running.get("/anagrams", q=phrase, limit=100, about=THEMES[len(phrase) % len(THEMES)])

    return f"{p95_ms(plain, phrases):.0f} ms; with `about`, {p95_ms(themed, phrases):.0f} ms"


def main():
    famous = [row["phrase"] for row in cases("anagram_pairs_known.tsv")]
    rows = []
    with tempfile.TemporaryDirectory() as folder, server() as running:
        words = Path(folder, "words.txt")
        listed = re.findall("^(?:[a-z]{2,}|a|i)$", DICTIONARY.read_text("utf-8"), re.MULTILINE)
        words.write_text("\n".join(listed) + "\n")
        for phrase, target in PHRASES.items():
            peer, ours, peers = _against_peers(phrase, words)
            rows.append(
                (
                    f"`--all`, “{phrase}”",
                    f"{target}×",
                    f"{peer / ours:.1f}× ({ours:.2f} s; {peers})",
                )
            )
            best = statistics.median(
                seconds(running.get, "/anagrams", q=phrase, limit=100) for _ in range(5)
            )
            rows.append(("Its best 100", "150×", f"{peer / best:.0f}× ({best * 1000:.0f} ms)"))
        rows.append(("Best 100, p95, famous phrases", "100 ms", _best_100(running, famous)))
        rows.append(
            ("Best 100, p95, 30 to 100 letters", "1 s", _best_100(running, _long_phrases()))
        )
    report("Anagrams", rows)


if __name__ == "__main__":
    main()
