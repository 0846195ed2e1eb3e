"""A chain of correspondences, as a terminal shows it."""

import click

from kabbalah.connect import Chain
from yetzirah.output import isolate, print_rows


def print_chain(chain: Chain, title: str = "") -> None:
    words = (
        word.text if word.lang == "en" else f"{word.text} ({word.transliteration})"
        for word in chain.words
    )
    shown = f"{chain.strength:.2f}{', weak' * chain.weak}"
    click.echo(f"{title}{' → '.join(map(isolate, words))}  (strength {shown})")
    print_rows(("", step.label, f"{step.why}  [{step.proof.working}]") for step in chain.steps)
