"""`yetzirah ritual`."""

import click

from gametable.ritual import RitualResult, plan_ritual
from yetzirah.chains import print_chain
from yetzirah.output import isolate, note, print_rows
from yetzirah.searching import search_command


def _render(result: RitualResult) -> None:
    note(*result.notes)
    for number, step in enumerate(result.rite.steps if result.rite else (), 1):
        click.echo(f"{number}. {step.text}")
    if result.dc:
        guess = " (a guess: the game has no such example)" if result.dc.extrapolated else ""
        click.echo(f"DC {result.dc.dc}{guess}. {result.dc.why}\n")
    if result.results:
        click.echo("Your things, best first")
        print_rows(
            ("", isolate(each.text), f"{each.score:.2f}", each.why) for each in result.results
        )
        for role, chain in (
            ("target", result.results[0].to_target),
            ("effect", result.results[0].to_effect),
        ):
            if chain and chain.steps[0].why not in result.results[0].why:
                print_chain(chain, f"A chain to the {role}: ")
        click.echo()
    if result.suggestions:
        click.echo("Worth finding")
        print_rows(("", each.text, each.why) for each in result.suggestions)
        click.echo()
    click.echo("Nearest example DCs (the GM decides)")
    print_rows(("", row.dc, row.task) for row in result.dcs)


command = search_command(plan_ritual, _render, ("target", "effect", "things"))
