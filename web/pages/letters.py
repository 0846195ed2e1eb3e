"""The pages for temurah, notarikon and the Tree of Life."""

from typing import Literal

from flask import Blueprint, Response, request

from kabbalah import correspondences, notarikon, temurah
from kabbalah.correspondences.tables import traditions
from kabbalah.letters.substitutions import methods
from kabbalah.search import PagedQuery, Result
from web.gate import search_turn
from web.pages import search_page
from web.queries import parse_query
from wordlists.alphabet import LATIN
from wordlists.text import words_of

blueprint = Blueprint("letters", __name__)

View = Literal["initials", "expansions", "first", "last"]


class NotarikonPageQuery(PagedQuery):
    q: str
    about: str = ""
    show: View | None = None
    offensive: bool = False
    extra: str = ""


class NotarikonPage(Result):
    show: View
    initials: notarikon.InitialsResult | None = None
    expansions: notarikon.ExpansionResult | None = None
    acrostics: notarikon.AcrosticResult | None = None


def _likely_view(text: str) -> View:
    """A phrase is contracted, and a word expanded: in English, or if Hebrew from the Bible."""
    words = words_of(text)
    if len(words) != 1 and not (words and all(len(word) == 1 for word in words)):
        return "initials"
    return "expansions" if LATIN.keep(text) else "first"


def notarikon_page(query: NotarikonPageQuery) -> NotarikonPage:
    page, fields = NotarikonPage(show=query.show or _likely_view(query.q)), query.model_dump()
    if page.show == "initials":
        page.initials = notarikon.find_initials(notarikon.InitialsQuery(**fields))
    elif page.show == "expansions":
        page.expansions = notarikon.find_expansions(notarikon.ExpansionQuery(**fields))
    else:
        page.acrostics = notarikon.find_acrostics(notarikon.AcrosticQuery(take=page.show, **fields))
    return page


def _choices() -> dict[str, object]:
    return {
        "method_choices": {"": "All"} | {key: each.name for key, each in methods().items()},
        "tradition_choices": {key: each.name for key, each in traditions().items()},
    }


search_page(blueprint, "/temurah", temurah.find_temurah, "letters/temurah.html", context=_choices)
search_page(blueprint, "/notarikon", notarikon_page, "letters/notarikon.html")
for rule, find, template in (
    ("/notarikon/triplets", notarikon.find_triplets, "letters/triplets.html"),
    ("/tree", correspondences.find_paths, "letters/tree.html"),
    ("/tree/letters", correspondences.find_letters, "letters/letters.html"),
    ("/tree/sephirot", correspondences.find_sephirot, "letters/sephirot.html"),
):
    search_page(blueprint, rule, find, template, when_blank=True, context=_choices)


@blueprint.get("/tree.svg")
def tree_picture() -> Response:
    with search_turn(True):
        tree = correspondences.find_paths(parse_query(correspondences.TreeQuery, request.args))
    return Response(tree.svg, mimetype="image/svg+xml")
