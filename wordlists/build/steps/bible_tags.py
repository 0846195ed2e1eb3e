"""Where in its King James verse each Strong's number is translated."""

from collections.abc import Iterator

import numpy as np

from wordlists.build.output import write_arrays
from wordlists.build.scripture.kjv import Verse, read_kjv


def _places(verse: Verse) -> Iterator[tuple[int, int]]:
    """The start and size of each tag's words. Those of a Psalm's heading have no size."""
    whole, offset = f"{verse.title} {verse.text}", len(verse.title) + 1
    start = stop = 0
    last = None
    for tag in verse.tags:
        after = whole[stop:].lstrip()
        if tag[1:] != last or after.startswith(f"{tag.before} {tag.words}".lstrip()):
            # Otherwise one phrase carries several numbers.
            skipped = len(tag.before) * after.startswith(tag.before)
            start = max(whole.find(tag.words, stop + skipped), stop)
            stop = start + len(tag.words) * whole.startswith(tag.words, start)
        last = tag[1:]
        yield (start - offset, stop - start) if start >= offset else (0, 0)


def build() -> None:
    places = np.array([place for verse in read_kjv() for place in _places(verse)])
    firsts, sizes = places[:, 0].astype(np.uint16), places[:, 1].astype(np.uint8)
    write_arrays("bible_tags.npz", firsts=firsts, sizes=sizes)
