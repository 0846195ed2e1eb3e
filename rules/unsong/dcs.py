"""The example DCs, and the two ladders that go on for ever: prices and luck."""

import re
from functools import cache
from math import ceil, log2
from typing import Literal

from pydantic import Field

from rules.errors import MalformedError
from rules.files import shipped_rows
from rules.lookup import MAX_QUERY, rank
from rules.model import Frozen
from rules.unsong.abilities import Ability
from rules.unsong.house import HOUSE, HouseRules

MAX_PRICE = 10**15
_PRICES = ((100, 2), (300, 5), (1000, 10), (3000, 15))
_SCALES = {"k": 10**3, "thousand": 10**3, "m": 10**6, "million": 10**6, "billion": 10**9}
_AMOUNT = r"(\d[\d,]*(?:\.\d+)?)\s*(k|thousand|million|m|billion)?\b"
_PRICE = re.compile(rf"\$\s*{_AMOUNT}|{_AMOUNT}\s*(?:\$|dollars?|bucks)", re.IGNORECASE)
_ONE_IN = re.compile(r"\b(?:1|one)[ -]in[ -](\d[\d,]*)", re.IGNORECASE)

_BEFORE_THE_VERB = re.compile(
    r"^\s*((i|we|s?he|they|an?|the|to|can|how|do|try|tries|trying|attempts?|wants?|\w{4,}ly)\s+)*",
    re.IGNORECASE,
)
# An example of kabbalah or of gaining a resource fits only a task that speaks of such a thing.
_SUBJECTS = {
    "skill": r"learn|stud|train|practi|drill|teach|master|fluen|skill|language|craft|trade",
    "connection": r"know|contact|connect|friend|trust|insider|acquaint|network",
    Ability.METAPHORS: r"metaphor|yetzirah|tele|vanish|mind|thought|prophe|futur|fores|predict|"
    r"vision|omen|oracle|letter|anagram|word|scene|eclipse",
    Ability.EXEGESIS: r"exeg|verse|passage|bibl|scriptur|torah|tanakh|talmud|text|book|librar|"
    r"sephir|word|root|pun|skeleton|name|research|quot|interpret",
    Ability.NAMING: r"nam(e|ing)|[kq]lip|scroll|theonom",
    Ability.PLACEBOMANCY: r"ritual|rite|placebo|curs|bless|hex|jinx|voodoo|spell|magic|jam",
}


class Difficulty(Frozen):
    """An example of a task and its DC, for the GM to adjust."""

    task: str
    dc: int
    dc_high: int | None = Field(None, description="The top of the range, where there is one.")
    ability: Ability | None = Field(None, description="Null on the scale for any ability.")
    acquires: Literal["skill", "connection"] | None = Field(
        None, description="The kind of resource gained, if this is an acquisition check."
    )
    house: bool = Field(False, description="It comes from a house ruling, not from the game.")


@cache
def _table() -> tuple[tuple[Difficulty, str], ...]:
    rows = shipped_rows("rules.unsong", "dcs.tsv")
    keywords = [row.pop("keywords") for row in rows]
    return tuple(zip(map(Difficulty.parse, rows), keywords, strict=True))


def search_dcs(
    query: str = "", ability: str | None = None, house: HouseRules = HOUSE
) -> list[Difficulty]:
    """Example DCs like a task, best first; all of them for an empty query.

    A price ("$25,000") or a chance ("1 in 50") in the query gets its own row, worked out.
    """
    wanted = Ability(ability) if ability else None
    rows = [
        ("", f"{row.task} {row.dc}", f"{keywords} {row.acquires or ''} {_label(row)}")
        for row, keywords in _table()
    ]
    ranked = rank(query, rows)
    hits = [set(rank(word, rows)) for word in _BEFORE_THE_VERB.sub("", query).split()]
    found = [_table()[at][0] for at in ranked if _fits(at, hits, query, wanted)]
    found = [*_worked_out(query[:MAX_QUERY], house), *found]
    return [row for row in found if wanted in (None, row.ability)]


def general_scale() -> list[Difficulty]:
    """The DCs for any ability, by which a task with no example is judged."""
    return [row for row, _ in _table() if row.ability is None]


def _fits(at: int, hits: list[set[int]], query: str, wanted: Ability | None) -> bool:
    """Whether an example is about the task, given the examples that each of its words is in.

    Sharing only the object is not enough: to steal a car is not to repair one.
    """
    row = _table()[at][0]
    matched = [at in each for each in hits]
    if matched and not matched[0] and sum(matched) < 2:
        return False
    subject = _SUBJECTS.get(row.acquires or row.ability or "")
    if not subject or re.search(rf"\b({subject})", query, re.IGNORECASE):
        return True
    if row.acquires and len(hits) == 1:  # a subject alone, such as "Hebrew"
        return True
    if wanted and not row.acquires:
        return True
    # Words from the example itself always find it.
    return all(word in row.task.casefold() for word in query.casefold().split())


def wealth_dc(dollars: float, house: HouseRules = HOUSE) -> int:
    """The Wealth DC to afford a price. Past $3,000 the ladder is a house ruling."""
    if not 0 <= dollars <= MAX_PRICE:
        raise MalformedError(f"A price must be from $0 to ${MAX_PRICE:,}.")
    ladder = list(_PRICES)
    while dollars >= ladder[-1][0]:
        ladder.append((ladder[-2][0] * 10, ladder[-1][1] + house.wealth_step))
    return next(dc for under, dc in ladder if dollars < under)


def luck_dc(likelihood: float, house: HouseRules = HOUSE) -> int:
    """The Destiny DC of something that has this chance, from 0 to 1, of being so."""
    if not 0 < likelihood <= 1:
        raise MalformedError("A likelihood must be above 0 and at most 1.")
    return ceil(round(-log2(likelihood) * house.destiny_step, 9))


def luck_of(total: int, house: HouseRules = HOUSE) -> int:
    """How unlikely a coincidence a Destiny roll buys, as the n of "one in n"."""
    return int(2 ** (max(total, 0) // house.destiny_step))


def _label(row: Difficulty) -> str:
    return row.ability.label if row.ability else ""


def _worked_out(query: str, house: HouseRules) -> list[Difficulty]:
    rows = []
    if price := _PRICE.search(query):
        digits, scale = price[1] or price[3], price[2] or price[4] or ""
        dollars = float(digits.replace(",", "")) * _SCALES.get(scale.casefold(), 1)
        task = f"Afford ${dollars:,.2f}".removesuffix(".00")
        dc, ours = wealth_dc(dollars, house), dollars >= _PRICES[-1][0]
        rows.append(Difficulty(task=task, dc=dc, ability=Ability.WEALTH, house=ours))
    if (luck := _ONE_IN.search(query)) and (times := int(luck[1].replace(",", ""))):
        task, dc = f"Luck that would come one time in {times:,}", luck_dc(1 / times, house)
        rows.append(
            Difficulty(task=task, dc=dc, ability=Ability.DESTINY, house=times not in (2, 4))
        )
    return rows
