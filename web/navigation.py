"""The site's map, and links between pages. A section has tabs, and a tab has one page or more."""

from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import urlencode

from flask import request

SECTIONS = {
    "Letters": {
        "Anagrams": {
            "/anagrams": "Best",
            "/anagrams/builder": "Build",
            "/words": "Words",
            "/anagrams/check": "Check",
            "/anagrams/count": "Count",
        },
        "Skeletons": {
            "/skeletons": "Kin",
            "/skeletons/splits": "Splits",
            "/skeletons/languages": "Languages",
            "/skeletons/sounds": "Sounds",
            "/glosses": "Foreign",
        },
        "Board": {"/board": "Board"},
    },
    "Kabbalah": {
        "Gematria": {"/gematria": "A word", "/numbers": "A number", "/gematria/ciphers": "Ciphers"},
        "Temurah": {"/temurah": "Temurah"},
        "Notarikon": {"/notarikon": "Initials", "/notarikon/triplets": "72 triplets"},
        "Hebrew": {"/hebrew": "Hebrew"},
        "Tree": {"/tree": "Paths", "/tree/letters": "Letters", "/tree/sephirot": "Sephirot"},
    },
    "Meaning": {
        "Argue": {"/case": "A case", "/connect": "Connect"},
        "Origins": {"/origins": "Origins"},
        "Metaphors": {"/metaphors": "Metaphors"},
        "Passages": {
            "/passages": "Search",
            "/passages/random": "At random",
            "/passages/texts": "Your texts",
        },
        "Ritual": {"/ritual": "A rite", "/vanishing": "Vanishing"},
    },
    "Dice": {
        "Roll": {"/dice": "Unsong RPG", "/dice/uune": "Uune"},
        "Names": {"/names": "Names"},
        "Difficulties": {"/dcs": "Difficulties"},
    },
    "Table": {"Tables": {"/tables": "Tables"}},
}

# The pages that look up a name, and their parameters for it and for its theme. The menus take
# both along from one of these pages to the next, so that nobody types a name twice.
_SUBJECTS = {
    **dict.fromkeys(
        ("/", "/board", "/gematria", "/temurah", "/notarikon", "/hebrew", "/tree", "/metaphors"),
        ("q", "about"),
    ),
    **dict.fromkeys(SECTIONS["Letters"]["Anagrams"], ("q", "about")),
    **dict.fromkeys(SECTIONS["Letters"]["Skeletons"], ("q", "about")),
    **dict.fromkeys(("/passages", "/case", "/origins"), ("q", "about")),
    "/connect": ("from", "to"),
    "/ritual": ("target", "effect"),
}
_LONGEST_SUBJECT = 60


class Choice(NamedTuple):
    name: str
    url: str
    current: bool


class Menus(NamedTuple):
    sections: list[Choice]
    tabs: list[Choice]
    views: list[Choice]


def link(path: str, /, **parameters: object) -> str:
    """A URL on this site, without the parameters that are None or blank."""
    given = {key: value for key, value in parameters.items() if value not in (None, "")}
    return f"{request.script_root}{path}{'?' * bool(given)}{urlencode(given, doseq=True)}"


def relink(**changes: object) -> str:
    """This page's URL with some parameters changed, back on the first page of results."""
    return link(request.path, **{**request.args.to_dict(flat=False), "offset": None, **changes})


def _onward(path: str) -> str:
    """Another page, about what this one is about. This page itself starts afresh."""
    carried = {"tradition": request.args.get("tradition") if path.startswith("/tree") else None}
    if path != request.path and path in _SUBJECTS and request.path in _SUBJECTS:
        subject, theme = (request.args.get(key, "") for key in _SUBJECTS[request.path])
        subject = subject.partition("~")[0]  # the board's moves follow its word
        if len(subject) <= _LONGEST_SUBJECT and any(map(str.isalpha, subject)):
            carried.update(zip(_SUBJECTS[path], (subject, theme), strict=True))
    if {path, request.path} <= SECTIONS["Letters"]["Anagrams"].keys() and path != request.path:
        carried.update({key: request.args.get(key) for key in ("extra", "word_list", "lang")})
    if (request.path, path) == ("/anagrams/builder", "/anagrams/check"):
        carried["other"] = request.args.get("include")
    return link(path, **carried)


def menus() -> Menus:
    """The sections, the tabs of this request's section, and the pages of its tab."""
    places = [
        (section, tab, path)
        for section, tabs in SECTIONS.items()
        for tab, pages in tabs.items()
        for path in pages
        if f"{request.path}/".startswith(f"{path}/")
    ]
    section, tab, here = max(places, key=lambda place: len(place[2]), default=("", "", ""))
    tabs = SECTIONS.get(section, {})

    def choice(name: str, paths: Iterable[str]) -> Choice:
        first, *others = paths
        return Choice(name, _onward(first), here in (first, *others))

    return Menus(
        [
            choice(name, (path for pages in its_tabs.values() for path in pages))
            for name, its_tabs in SECTIONS.items()
        ],
        [choice(name, pages) for name, pages in tabs.items()],
        [choice(name, [path]) for path, name in tabs.get(tab, {}).items()],
    )
