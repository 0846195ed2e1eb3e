"""Shows which answers a change of code has changed.

    python -m bench.answers --record [PREFIX...]   before the change
    python -m bench.answers [PREFIX...]            after it

A prefix, such as /gematria, picks routes. A field that an answer has gained is no change.
"""

import json
import os
import sys
import tempfile
from pathlib import Path
from urllib.parse import urlencode

from web.app import create_app

RECORD = Path(os.environ.get("YETZIRAH_ANSWERS", Path(tempfile.gettempdir(), "answers.json")))
WORDS = ("lantern", "serpent", "keys", "honest", "Uriel", "Okafor", "Las Vegas", "שלום", "λόγος")
NAMES = ("Ana Thurmond", "the vault door", "Tobias Wrenfield", "Senator Mills", "iron gate")
THEMES = ("", "fire", "death")
WORD_ROUTES = (
    *("/words", "/skeletons", "/skeletons/sounds", "/skeletons/splits", "/skeletons/languages"),
    *("/board", "/gematria", "/gematria/matches", "/temurah", "/notarikon", "/hebrew", "/tree"),
    *("/letters", "/sephirot", "/metaphors", "/passages", "/notarikon/acrostics"),
)
PAIRS = (
    *(("serpent", "messiah"), ("love", "one"), ("Sheshach", "Babylon"), ("Lenin", "Moses")),
    *(("hurricane", "Acheron"), ("Uriel", "light"), ("candle", "death"), ("pistol", "jam")),
    *(("Armstrong", "moon"), ("river", "money"), ("gull feather", "flight"), ("נחש", "king")),
)
SITUATIONS = ("a betrayal for money", "Gen 1:1-3", "man of war", "Berakhot 3b", "a great flood")


def queries():
    for route in WORD_ROUTES:
        yield from ((route, {"q": word}) for word in WORDS)
        yield from ((route, {"q": word, "about": "fire"}) for word in WORDS[:2])
    for route in ("/anagrams", "/anagrams/builder", "/anagrams/count", "/notarikon"):
        yield from ((route, {"q": name, "about": theme}) for name in NAMES for theme in THEMES)
    for one, other in PAIRS:
        yield "/connect", {"from": one, "to": other}
        yield "/gematria/compare", {"q": one, "with": other}
    for place in ("words", "verses", "runs"):
        yield from (("/gematria/matches", {"value": n, "in": place}) for n in (26, 358, 913, 2701))
    yield from (("/numbers", {"q": number}) for number in (7, 42, 496, 600, 666))
    yield from (("/notarikon/expansions", {"q": word}) for word in ("NEWS", "AGLA", "fire"))
    yield from (("/passages", {"q": situation}) for situation in SITUATIONS)
    yield from (("/dossier", {"q": word}) for word in WORDS[3:6])


def answers(prefixes):
    with tempfile.TemporaryDirectory() as folder:
        client = create_app(Path(folder)).test_client()
        urls = (f"{route}?{urlencode(parameters)}" for route, parameters in queries())
        return {url: client.get(f"/api/v1{url}").json for url in urls if url.startswith(prefixes)}


def differences(before, after, place=""):
    if isinstance(before, dict) and isinstance(after, dict):
        for key, value in before.items():
            yield from differences(value, after.get(key), f"{place}.{key}")
    elif isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        for index, pair in enumerate(zip(before, after, strict=True)):
            yield from differences(*pair, f"{place}[{index}]")
    elif before != after:
        yield f"{place}: {str(before)[:80]} became {str(after)[:80]}"


def main(arguments):
    today = answers(tuple(each for each in arguments if each != "--record") or ("/",))
    if "--record" in arguments:
        RECORD.write_text(json.dumps(today))
        print(f"Recorded {len(today)} answers.")
        return
    recorded = json.loads(RECORD.read_text())
    changed = {
        url: first for url in today for first in [*differences(recorded[url], today[url])][:1]
    }
    for url, first in changed.items():
        print(url, first)
    print(f"{len(today) - len(changed)} of {len(today)} answers are the same.")


if __name__ == "__main__":
    main(sys.argv[1:])
