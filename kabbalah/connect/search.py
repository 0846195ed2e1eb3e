"""The search for chains between two words."""

from kabbalah.connect.joining import Route, routes, varied
from kabbalah.connect.models import Chain, ConnectQuery, ConnectResult
from kabbalah.connect.nodes import Node, foreign, key_of, without_article
from kabbalah.connect.reach import Bans, reach_of
from kabbalah.connect.render import chain_of
from kabbalah.hebrew import into_greek, into_hebrew
from wordlists.alphabet import GREEK, HEBREW, LATIN
from wordlists.errors import InputError
from wordlists.lexicons import entry
from wordlists.text import letters_of, words_of

MAX_END_WORDS = 12
MAX_END_LETTERS = 60
MOST_CHAINS = 100
_MOST_READINGS = 3


def starts_of(text: str) -> tuple[Node, ...]:
    """The nodes that a typed text is: one for English, or each reading of Hebrew or Greek."""
    key, letters = key_of(without_article(text)), letters_of(text)
    shown = text if len(text) <= 40 else f"{text[:40]}…"
    if not letters:
        raise InputError(f"“{shown}” has no letters to connect." if text else "Give both ends.")
    if key.count(" ") >= MAX_END_WORDS or len(letters) > MAX_END_LETTERS:
        raise InputError(
            f"“{shown}” is too long to connect: the limit is {MAX_END_WORDS} words "
            f"and {MAX_END_LETTERS} letters."
        )
    if LATIN.keep(letters) == letters:
        return (Node(key),)
    for alphabet, read in ((HEBREW, into_hebrew), (GREEK, into_greek)):
        if alphabet.keep(letters) == letters and (readings := read(text)[:_MOST_READINGS]):
            words = [entry(each.id) for each in readings if each.id]
            # An iota subscript counts, so an ending that adds one makes another word.
            counted = words_of(text, subscript=True)
            exact = tuple(
                foreign(w) for w in words if words_of(w.pointed, subscript=True) == counted
            )
            return exact or (
                Node(" ".join(counted), readings[0].lang, said=readings[0].transliteration),
            )
    raise InputError(f"Write “{shown}” in one script: Latin, Hebrew or Greek letters.")


def routes_between(source: str, target: str, bans: Bans) -> list[Route]:
    near, far = starts_of(source), starts_of(target)
    return routes(reach_of(near, bans), reach_of(far, bans), bans)


def best_chain(source: str, target: str, *, offensive: bool = False) -> Chain | None:
    """The strongest chain between two texts, if there is any."""
    found = routes_between(source, target, Bans(offensive=offensive))
    return chain_of(found[0], source, target) if found else None


def find_chains(query: ConnectQuery) -> ConnectResult:
    """Chains of correspondences between two words, names or short phrases, strongest first.

    A chain has at most five steps, each with its proof and a sentence to read aloud.
    """
    if starts_of(query.source) == starts_of(query.target):
        raise InputError("Those are the same. Give two different words to connect.")
    bans = Bans(frozenset(query.off), frozenset(query.without), query.offensive)
    ranked = routes_between(query.source, query.target, bans)
    chosen = query.page(varied(ranked, min(MOST_CHAINS, query.offset + query.limit)))
    chosen.sort(key=lambda route: route.cost)
    return ConnectResult(chains=[chain_of(route, query.source, query.target) for route in chosen])
