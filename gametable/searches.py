"""The site's searches, filled in from what is happening at the table."""

from urllib.parse import urlencode

from gametable.fields import Reply
from gametable.records import Ask, AskedAbility, Scene
from gametable.ritual import MAX_THINGS
from kabbalah.search import MAX_QUERY_CHARACTERS

_SUITED: dict[AskedAbility, tuple[str, ...]] = {
    "metaphors": ("Metaphors", "Anagrams", "Board", "Connect", "Skeletons"),
    "exegesis": ("Passages", "Skeletons", "Gematria", "Connect", "Anagrams"),
    "placebomancy": ("Ritual", "Connect", "Metaphors", "Anagrams"),
}


class Search(Reply):
    name: str
    link: str
    """A page of this site. Its API route takes the same parameters."""


def searches_for(ask: Ask, possessions: list[str], vocabulary: list[str]) -> list[Search]:
    """The searches that suit an ask, the likeliest first."""
    subject, wish, extra = ask.subject, ask.wish, extra_words(vocabulary)
    links = {
        "The case": wish and _link("/case", q=subject, about=wish),
        "Metaphors": _link("/metaphors", q=subject),
        "Anagrams": _link("/anagrams", q=subject, about=wish, extra=extra),
        "Board": _link("/board", q=subject, about=wish, extra=extra),
        "Connect": wish and _link("/connect", **{"from": subject, "to": wish}),
        "Skeletons": _link("/skeletons", q=subject, about=wish, extra=extra),
        "Passages": _link("/passages", q=f"{subject} {wish}".strip()),
        "Gematria": _link("/gematria", q=subject),
        "Ritual": ritual_link(possessions, target=subject, effect=wish),
    }
    names = ("The case", *_SUITED[ask.ability])
    suited = [Search(name=name, link=links[name]) for name in names if links[name]]
    return [*suited, Search(name="Everything", link=_link("/", q=subject))]


def extra_words(vocabulary: list[str]) -> str:
    """The campaign's names as a search's `extra`. Without a comma, a space would divide a name."""
    is_one_phrase = len(vocabulary) == 1 and " " in vocabulary[0]
    return ",".join(vocabulary) + "," * is_one_phrase


def ritual_link(possessions: list[str], target: str = "", effect: str = "") -> str:
    """A ritual from a character's own things, as many of them as the planner takes."""
    things = [thing.replace(",", "") for thing in dict.fromkeys(possessions)][:MAX_THINGS]
    while len(", ".join(things)) > MAX_QUERY_CHARACTERS:
        things.pop()
    return _link("/ritual", target=target, effect=effect, things=", ".join(things))


def vanishing_link(scene: Scene) -> str:
    """The Vanishing Name goes to another place where the same thing is going on."""
    return _link("/vanishing", q=scene.metaphor or scene.title)


def _link(path: str, **parameters: str) -> str:
    query = urlencode({name: value for name, value in parameters.items() if value})
    return f"{path}?{query}" if query else path
