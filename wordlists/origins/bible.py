"""The Bible's names, as Strong's lexicons explain them."""

import re
from collections import defaultdict

from wordlists.derived import disk_cached
from wordlists.lexicons import Entry, greek_lexicon, hebrew_lexicon
from wordlists.text import letters_of

# Strong's guesses freely. Only a name that is plainly a phrase is taken as certain.
_PLAIN_PHRASE = re.compile(r"\b(?:God|Jehovah|Baal)\b|^(?:house|well|spring|tower|city|village) of")
_ASIDE = re.compile(r" ?(?:\([^()]*\)|\[[^][]*\])")


def plain_meaning(entry: Entry) -> tuple[str, bool]:
    """An entry's meaning as a name, without asides or rival readings, and whether it is certain."""
    given = entry.name_meaning
    meaning = _ASIDE.sub("", given).partition(":")[0].strip(" ?")
    if not meaning.startswith(("God", "Jehovah", "Baal", "I ")):
        meaning = re.sub(r"^(?:He|A|An|The)\b", lambda word: word[0].lower(), meaning)
    undisputed = "?" not in given and ":" not in given
    return meaning, entry.is_term or (undisputed and bool(_PLAIN_PHRASE.search(meaning)))


@disk_cached
def _bearers() -> dict[str, list[Entry]]:
    found: defaultdict[str, list[Entry]] = defaultdict(list)
    for entry in (*hebrew_lexicon(), *greek_lexicon()):
        # A few entries are translated, not spelled out (grove, LORD), so have no English name.
        if entry.name_meaning and entry.is_name:
            found[letters_of(entry.bare)].append(entry)
            if entry.english_name[0].isupper() and not entry.english_name.isupper():
                found[letters_of(entry.english_name)].append(entry)
    return {name: sorted(each, key=lambda entry: -entry.uses) for name, each in found.items()}


def bible_entry(name: str) -> Entry | None:
    """The most used bearer of a name that is written in English, Hebrew or Greek."""
    bearers = _bearers().get(letters_of(name))
    if not bearers:
        return None
    # A Greek entry borrows a Hebrew entry's meaning, and sometimes the wrong one's.
    well_used = (each for each in bearers if each.lang == "he" and each.uses > 1)
    return next(well_used, bearers[0])
