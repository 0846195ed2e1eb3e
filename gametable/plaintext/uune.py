"""Uune's rolls, odds and settings."""

from gametable.plaintext import render as render
from gametable.plaintext.dice import faces_of
from gametable.plaintext.parts import Entry, Parts
from rules import uune
from rules.model import plural
from rules.percent import percent


@render.register
def _setting(found: uune.Setting) -> Parts:
    counts = [plural(len(entries), kind) for kind, entries in found.features.items()]
    yield f"{found.name}: {', '.join(counts)}, {plural(len(found.bonds), 'bond')}."


@render.register
def _odds(result: uune.Odds) -> Parts:
    for quality in ("adequate", "flawless", "fantastical"):
        yield f"{quality.title():<12} {percent(getattr(result, quality))}"


@render.register
def _pool(result: uune.PoolRoll) -> Parts:
    verdict = f"{result.quality} success" if result.quality else "not yet"
    yield f"{verdict.capitalize()}: a pool of {result.pool} against {result.target}"
    for each in result.rolls:
        bonus = f" {each.bonus:+} = {each.total}" if each.bonus else ""
        edge = "" if each.edge == "normal" else f", with {each.edge}"
        yield Entry(("", f"{faces_of(each.rolled)}{bonus}{edge}"))


@render.register
def _risk(result: uune.RiskRoll) -> Parts:
    die = result.rolled[0]
    yield f"{result.outcome.title()}: {result.total} (d{die.sides} showing {die.value})"


@render.register
def _luck(result: uune.Luck) -> Parts:
    yield f"{'In' if result.favourable else 'Not in'} your favour: {faces_of(result.rolled)}"
