"""The Greek of the New Testament, from Strong's dictionary."""

from kabbalah.lexicon.biblical import Entries


class Greek(Entries):
    languages = ("el",)


SOURCE = Greek()
