"""Looking up the Unsong RPG's Names and example DCs."""

from pydantic import Field

from kabbalah.search import MAX_LIMIT, PagedQuery, Result
from rules import unsong
from rules.lookup import MAX_QUERY
from rules.unsong.dcs import general_scale


class TableQuery(PagedQuery):
    """A search of a table short enough to be listed whole."""

    limit: int = Field(100, ge=1, le=MAX_LIMIT, description="How many results to return.")


class NamesQuery(TableQuery):
    q: str = Field(
        "", max_length=MAX_QUERY, description="A title or an effect.", examples=["pick a lock"]
    )
    research: bool = Field(False, description="Leave out the Names that take a quest.")
    max_rounds: int | None = Field(None, ge=0, description="Only Names this quick to speak.")


class NamesResult(Result):
    results: list[unsong.Name]


class DcsQuery(TableQuery):
    q: str = Field(
        "",
        max_length=MAX_QUERY,
        description="A task, a price such as $25,000, or a chance such as 1 in 50.",
        examples=["persuade a guard"],
    )
    ability: str = Field("", description="Only this ability's examples.", examples=[""])


class DcsResult(Result):
    results: list[unsong.Difficulty]
    notes: list[str] = Field([], description="Says so if the general scale is given instead.")


def find_names(query: NamesQuery) -> NamesResult:
    """Search the 54 Names of the Unsong RPG by title or effect.

    With no query, lists them all. The list spoils the novel.
    """
    found = [
        name
        for name in unsong.search_names(query.q)
        if not (query.research and name.quest)
        and (query.max_rounds is None or name.rounds <= query.max_rounds)
    ]
    return NamesResult(results=query.page(found))


def find_dcs(query: DcsQuery) -> DcsResult:
    """Search the Unsong RPG's example DCs.

    With no query, lists them all. A price or a chance is worked out from its ladder. A task that
    no example fits gets the general scale.
    """
    if found := unsong.search_dcs(query.q, query.ability):
        return DcsResult(results=query.page(found))
    note = "No example is like that, so judge it by the general scale."
    return DcsResult(results=query.page(general_scale()), notes=[note])
