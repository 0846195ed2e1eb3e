"""The Unsong RPG's Names and example DCs."""

from gametable.plaintext import render as render
from gametable.plaintext.parts import NOTHING, Notes, Parts, Table
from gametable.stateless.reference import DcsResult, NamesResult
from rules.model import plural


@render.register
def _names(result: NamesResult) -> Parts:
    rows = (
        (
            name.name,
            "quest" if name.quest else f"DC {name.dc}",
            plural(name.rounds, "round"),
            name.effect,
        )
        for name in result.results
    )
    yield Table(rows, NOTHING)


@render.register
def _dcs(result: DcsResult) -> Parts:
    yield Notes(*result.notes)
    yield Table(
        (
            f"DC {row.dc}" + (f"-{row.dc_high}" if row.dc_high else ""),
            row.ability.label if row.ability else "Any ability",
            row.task + " (house ruling)" * row.house,
        )
        for row in result.results
    )
