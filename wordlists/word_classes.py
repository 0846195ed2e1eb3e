"""The usual part of speech of common English words, for building phrases that read well."""

from wordlists.store import once, read_rows

TAGS = "NSAVZDGR"
"""Noun, plural, adjective, verb, verb in -s, past or participle, verb in -ing, adverb."""


@once
def word_classes() -> dict[str, str]:
    """A tag from `TAGS` for each common word that is neither a name nor a function word."""
    return {word: tag for tag, *words in read_rows("word_classes.tsv.xz") for word in words}
