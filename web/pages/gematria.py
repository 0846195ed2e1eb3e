"""The gematria page, which shows a text's values with its matches or a comparison."""

from flask import Blueprint
from pydantic import Field

from kabbalah import gematria
from kabbalah.gematria.ciphers import ciphers
from kabbalah.gematria.notation import number_in_digits
from kabbalah.search import Result
from web.pages import search_page

blueprint = Blueprint("gematria", __name__)


class GematriaPageQuery(gematria.MatchQuery):
    with_: str = Field("", alias="with")


class GematriaPage(Result):
    values: gematria.GematriaResult | None = None
    matches: gematria.MatchResult | None = None
    comparison: gematria.ComparisonResult | None = None


def gematria_page(query: GematriaPageQuery) -> GematriaPage:
    fields = query.model_dump()
    if query.with_:
        return GematriaPage(
            comparison=gematria.compare_gematria(gematria.ComparisonQuery(**fields))
        )
    matches = gematria.find_gematria_matches(query)
    if query.in_ == "verses" and not matches.total:  # as for most words: verses are worth more
        matches = gematria.find_gematria_matches(query.model_copy(update={"in_": "runs"}))
    if not query.q or number_in_digits(query.q) is not None:
        return GematriaPage(matches=matches)
    values = gematria.find_gematria(gematria.GematriaQuery(**fields))
    return GematriaPage(values=values, matches=matches)


def _cipher_choices() -> dict[str, object]:
    names = {key: f"{each.language}: {each.name}" for key, each in ciphers().items()}
    return {"cipher_choices": {"": "Whichever suits the text"} | names}


search_page(blueprint, "/gematria", gematria_page, "gematria/page.html", context=_cipher_choices)
search_page(
    blueprint, "/gematria/ciphers", gematria.list_ciphers, "gematria/ciphers.html", when_blank=True
)
search_page(blueprint, "/numbers", gematria.find_number, "gematria/number.html")
