"""A rite, its DC, and the things that serve it."""

from gametable.plaintext import render as render
from gametable.plaintext.connect import chain_entry
from gametable.plaintext.parts import Entry, Heading, Notes, Parts, Table
from gametable.ritual import RitualResult


@render.register
def _ritual(result: RitualResult) -> Parts:
    yield Notes(*result.notes)
    if result.rite:
        yield Entry(*(f"{number}. {step.text}" for number, step in enumerate(result.rite.steps, 1)))
    if result.dc:
        guess = " (a guess: the game has no such example)" if result.dc.extrapolated else ""
        yield f"DC {result.dc.dc}{guess}. {result.dc.why}"
    if result.results:
        best = result.results[0]
        yield Heading("Your things, best first")
        yield Table(("", each.text, f"{each.score:.2f}", each.why) for each in result.results)
        for role, chain in (("target", best.to_target), ("effect", best.to_effect)):
            if chain and chain.steps[0].why not in best.why:
                yield chain_entry(chain, f"A chain to the {role}: ")
    if result.suggestions:
        yield Heading("Worth finding")
        yield Table(("", each.text, each.why) for each in result.suggestions)
    yield Heading("Nearest example DCs (the GM decides)")
    yield Table(("", row.dc, row.task) for row in result.dcs)
