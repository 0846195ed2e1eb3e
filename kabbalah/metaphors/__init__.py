"""Metaphors: what a thing can stand for, and what else stands for the same."""

from kabbalah.metaphors.models import Metaphor, MetaphorQuery, MetaphorResult
from kabbalah.metaphors.search import find_metaphors

__all__ = ["Metaphor", "MetaphorQuery", "MetaphorResult", "find_metaphors", "warm_up"]


def warm_up() -> None:
    find_metaphors(MetaphorQuery(q="a spaniel by night in Las Vegas"))
