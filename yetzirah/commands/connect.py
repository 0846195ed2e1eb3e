"""`yetzirah connect`."""

from kabbalah.connect import ConnectResult, find_chains
from yetzirah.chains import print_chain
from yetzirah.output import note, print_rows
from yetzirah.searching import search_command


def _render(result: ConnectResult) -> None:
    note(*result.notes)
    if result.hops:
        verdicts = ("holds" if e.holds else "weak" if e.chain else "no link" for e in result.hops)
        print_rows(zip(verdicts, (f"{e.source} → {e.target}" for e in result.hops), strict=True))
    for number, chain in enumerate(result.chains):
        print_chain(chain, "\n" * bool(number))


command = search_command(find_chains, _render, ("source", "target"))
