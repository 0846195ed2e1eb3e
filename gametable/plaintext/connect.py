"""Chains of correspondences."""

from gametable.plaintext import render as render
from gametable.plaintext.parts import Entry, Notes, Parts, Table, isolate
from kabbalah.connect import Chain, ConnectResult


def chain_entry(chain: Chain, title: str = "") -> Entry:
    words = (
        word.text if word.lang == "en" else f"{word.text} ({word.transliteration})"
        for word in chain.words
    )
    strength = f"{chain.strength:.2f}{', weak' * chain.weak}"
    return Entry(
        f"{title}{' → '.join(map(isolate, words))}  (strength {strength})",
        *(("", step.label, f"{step.why}  [{step.proof.working}]") for step in chain.steps),
        spaced=True,
    )


@render.register
def _chains(result: ConnectResult) -> Parts:
    yield Notes(*result.notes)
    yield Table(
        (
            "holds" if hop.holds else "weak" if hop.chain else "no link",
            f"{hop.source} → {hop.target}",
        )
        for hop in result.hops
    )
    yield from map(chain_entry, result.chains)
