"""The Vanishing Name: the places where the same thing is going on as here."""

from kabbalah.vanishing.search import (
    Destination,
    VanishingQuery,
    VanishingResult,
    find_destinations,
)

__all__ = ["Destination", "VanishingQuery", "VanishingResult", "find_destinations", "warm_up"]


def warm_up() -> None:
    find_destinations(VanishingQuery(q="the guards are chasing us"))
