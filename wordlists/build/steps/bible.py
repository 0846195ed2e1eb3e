"""The two Bibles, and the map between their numberings."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from wordlists.bible import lemma_number
from wordlists.books import books
from wordlists.build.output import write_arrays
from wordlists.build.scripture.kjv import read_kjv
from wordlists.build.scripture.wlc import read_verse_map, read_wlc
from wordlists.store import pack_strings
from wordlists.text import letters_of


def verse_places(refs: Iterable[str]) -> NDArray[np.uint8]:
    order = list(books())
    parts = (ref.split(".") for ref in refs)
    return np.array([(order.index(b), int(c), int(v)) for b, c, v in parts], np.uint8)


def _alignment() -> tuple[list[int], list[tuple[int, int]]]:
    """Each Hebrew verse's English verse, and each English verse's run of Hebrew verses."""
    english = {verse.ref: number for number, verse in enumerate(read_kjv())}
    hebrew = {ref: number for number, ref in enumerate(read_wlc())}
    moved = {wlc: kjv.split("!")[0] for wlc, kjv in read_verse_map()}
    for wlc, kjv in read_verse_map():
        if wlc.endswith("!a") and "!" not in kjv:
            moved[wlc.removesuffix("!a")] = kjv
    to_english = [english[moved.get(ref, ref)] for ref in hebrew]
    sources: list[list[int]] = [[] for _ in english]
    for number, translation in enumerate(to_english):
        sources[translation].append(number)
    for wlc, kjv in moved.items():
        if not sources[english[kjv]]:
            sources[english[kjv]].append(hebrew[wlc.split("!")[0]])
    return to_english, [(run[0], run[-1] - run[0] + 1) if run else (0, 0) for run in sources]


def build() -> None:
    to_english, to_hebrew = _alignment()
    kjv = read_kjv()
    write_arrays(
        "bible_english.npz",
        places=verse_places(verse.ref for verse in kjv),
        texts=pack_strings(verse.text for verse in kjv),
        titled=np.array([n for n, verse in enumerate(kjv) if verse.title], np.uint16),
        titles=pack_strings(verse.title for verse in kjv if verse.title),
        lemmas=np.array([lemma_number(tag.id) for verse in kjv for tag in verse.tags], np.uint16),
        lengths=np.array([len(verse.tags) for verse in kjv], np.uint8),
        hebrew=np.array(to_hebrew, np.uint16),
    )
    words = [word for verse in read_wlc().values() for word in verse]
    pointed = sorted({word.pointed for word in words})
    bare = [letters_of(word) for word in pointed]
    pointed_numbers = {word: number for number, word in enumerate(pointed)}
    form_numbers = {form: number for number, form in enumerate(sorted(set(bare)))}
    write_arrays(
        "bible_hebrew.npz",
        places=verse_places(read_wlc()),
        forms=pack_strings(form_numbers),
        pointed_forms=pack_strings(pointed),
        form_of_pointed=np.array([form_numbers[form] for form in bare], np.uint16),
        pointed_tokens=np.array([pointed_numbers[word.pointed] for word in words], np.uint16),
        maqaf_follows=np.array([word.maqaf_follows for word in words]),
        lemmas=np.array([word.lemma for word in words], np.uint16),
        lengths=np.array([len(verse) for verse in read_wlc().values()], np.uint8),
        english=np.array(to_english, np.uint16),
    )
