"""Anagrams and single words."""

from gametable.plaintext import render as render
from gametable.plaintext.parts import Heading, Notes, Parts, Table, isolate
from kabbalah.anagrams import Anagram, AnagramCheck, AnagramCount, Anagrams, Builder, Word, Words


def anagram_row(anagram: Anagram) -> list[str]:
    """The anagram, then its words on or against the theme and its glosses, if it has any."""
    glosses = " + ".join(f"{g.transliteration} {g.gloss or '(no gloss)'}" for g in anagram.glosses)
    matched = f"[{', '.join(anagram.matched)}]" if anagram.matched else ""
    opposed = f"[opposite: {', '.join(anagram.opposed)}]" if anagram.opposed else ""
    return [anagram.text, " ".join(filter(None, [matched, opposed, glosses]))]


@render.register
def _anagrams(found: Anagrams) -> Parts:
    yield Notes(*found.notes)
    yield Table(map(anagram_row, found.results), "No anagrams found.")
    if found.theme_words:
        yield Heading("On the theme, with letters left over:")
        yield Table(["", word.text, word.left.upper()] for word in found.theme_words)
    for form in found.forms:
        yield Heading(f"As “{isolate(form.phrase)}”:")
        yield Table(["", *anagram_row(each)] for each in form.results)


@render.register
def _count(counted: AnagramCount) -> Parts:
    yield Notes(*counted.notes)
    yield "There are too many to count in time." if counted.count is None else str(counted.count)


@render.register
def _builder(builder: Builder) -> Parts:
    yield Notes(*builder.notes)
    yield f"Letters left: {isolate(builder.left.upper()) or 'none'}"
    if builder.finishable is False:
        yield "These letters cannot be finished."
    if builder.results:
        yield f"Next word: {', '.join(isolate(offer.text) for offer in builder.results)}"
    if builder.endings:
        yield Heading("Ways to finish:" if builder.left else "Finished:")
        yield Table(["", *anagram_row(ending)] for ending in builder.endings)


@render.register
def _check(check: AnagramCheck) -> Parts:
    yield Notes(*check.notes)
    yield "They are anagrams." if check.anagram else "They are not anagrams."
    for side, letters in (("first", check.over), ("second", check.other_over)):
        if letters:
            yield f"Over in the {side}: {isolate(letters.upper())}"


def _word_row(word: Word) -> list[str]:
    changes = [sign + it.upper() for sign, it in (("+", word.added), ("-", word.left)) if it]
    gloss = f"{word.gloss.transliteration} {word.gloss.gloss or '(no gloss)'}" if word.gloss else ""
    mark = "[on theme]" * word.matched + "[opposite]" * word.opposed
    return [word.text, " ".join(changes), f"{gloss} {mark}".strip()]


@render.register
def _words(words: Words) -> Parts:
    yield Notes(*words.notes)
    yield Table(map(_word_row, words.results), "No words found.")
