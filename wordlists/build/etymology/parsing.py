"""Reading one of Webster's etymologies. Whatever is hedged, or only a cognate, is left out.

`F., fr. L. musculus a little mouse, dim. of mus a mouse. See {Mouse}.`
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from rapidfuzz.fuzz import ratio

from wordlists.origins.words import Ancestor
from wordlists.stop_words import FUNCTION_WORDS
from wordlists.text import fold

LANGUAGES = {
    "OE": "Middle English", "AS": "Old English", "F": "French", "OF": "Old French", "L": "Latin",
    "LL": "Late Latin", "NL": "New Latin", "Gr": "Greek", "It": "Italian", "Sp": "Spanish",
    "Pg": "Portuguese", "Pr": "Provençal", "Icel": "Old Norse", "D": "Dutch", "OD": "Old Dutch",
    "G": "German", "LG": "Low German", "OHG": "Old High German", "MHG": "Middle High German",
    "Sw": "Swedish", "Dan": "Danish", "Ar": "Arabic", "Per": "Persian", "Heb": "Hebrew",
    "Skr": "Sanskrit", "Hind": "Hindustani", "Turk": "Turkish", "Russ": "Russian", "W": "Welsh",
    "Ir": "Irish", "Gael": "Gaelic", "Jap": "Japanese", "Chin": "Chinese", "E": "English",
}  # fmt: skip
_LATIN = {"Latin", "Late Latin"}
# Webster lists ancestors and cognates alike with commas. These pairs are always descent.
_BORROWS_FROM = {
    "Middle English": {"Old English", "Old French", "French", "Old Norse", *_LATIN},
    "French": {"Old French", *_LATIN},
    **dict.fromkeys(("Old French", "Italian", "Spanish", "Portuguese", "Old English"), _LATIN),
    **{language: {"Greek", "Latin"} for language in ("Latin", "Late Latin", "New Latin")},
}
_ASIDE_BEGINS = re.compile(
    r"\b(?:[Aa]kin|[Cc]f\b|See\b|see \{|[Pp]erh|[Pp]rob|[Pp]ossibl|[Aa]pparent|uncertain|unknown"
    r"|doubtful|whence|hence|influenc|confus|allied|related|equiv|[Ss]o called|because|corrupt"
    r"|or (?:fr\b|from|rather|its|the|[A-Z])|but\b|which|[Tt]he same|same as|as if|said to|root\b"
    r"|formed|meaning|sense|[Nn]amed|contr\b|abbrev|name of|of [A-Z]\w+\.? origin"
    r"|and (?:fr\b|[A-Z])|for [A-Z]|[Ss]ome |supposed)|=|--"
)
_GRAMMAR = (
    r"(?:(?:a|an|the) )?(?:dim|freq|intens|incho|fem|neut|masc|pl|acc|abl|gen|compar|superl|aug"
    r"|p\. ?p|p\. ?pr|p\. ?a|imper|pres|sing|adj|adv|prep|n|a|v(?:\. ?[ti])?)\.(?: ?& ?[a-z]\.)?"
)
_FROM = re.compile(
    rf"(?:\b{_GRAMMAR},? ?)+(?:of|fr\.|from) |\b(?:[Ff]r\.|[Ff]rom) (?=\S)(?![ +]|an? [a-z]|the )"
)
_LANGUAGE = re.compile(r"\b((?:Prov\. )?[A-Z][A-Za-z]{0,5})\.")
_LITERALLY = re.compile(r"\b(?:lit\.|literally|prop\.|properly|orig\.|originally|i\. ?e\.),? ")
_GREEK_LETTERS = (
    ("[`^',|]", ""), ("(?<![cptr])h", "e"), ("(?<=[ptr])h(?![aeiouyw])", "e"), ("w", "o"),
    ("q", "th"), ("f", "ph"), ("(?<=[aeo])y", "u"), ('^"r', "rh"), ('^"', "h"), ('"', ""),
    ("g(?=[gkcx])", "n"),
)  # fmt: skip
_NO_SENSE = re.compile(
    r"^(?:or|and|also|as|used|for|is|was|it|see|so|properly|later|formerly|earlier|orig\w*)\b"
    r"|\b(?:or|and|a|an|the|word|prefix|suffix|sense)$|\w of$|^(?:to|of|that|this)$"
    r"|^(?:an?|the) .* (?:to|in|with|by|for|from)$"
    r"|adjective|proper name|participle|preposition|pronoun|\bverb\b|\bnoun\b|termination"
    r"|\b(?:prop|causative|infinitive|comparative|superlative|diminutive|arbitrarily|said of)\b"
    r"|\b(?:dative|imperative|intensive|origin|usually|sometimes|strictly|verbs|lit|taken as)\b"
    r"|(?:native|generic) name|first part|\blike$|^(?!to ).+ (?:in|at|to|by)$"
)
LONGEST_GLOSS_WORDS = 6
LONGEST_JOINED_GLOSS = 26
VARIANT_LIKENESS = 50  # a word this like the form before it is another form, not a gloss


class Etymology(NamedTuple):
    descent: list[Ancestor]
    doubtful: bool
    see: list[str]
    """The English words that it points to for the rest."""


def _form(token: str, language: str) -> str:
    if language == "Greek":
        for pattern, letters in _GREEK_LETTERS:
            token = re.sub(pattern, letters, token)
    spelled = re.fullmatch(r"-?[^\W\d]+(?:[-?][^\W\d]+)?-?", token)  # ? is a letter that was lost
    return token if spelled else ""


def _gloss(form: str, rest: str, is_english: Callable[[str], bool]) -> str:
    """The first senses in what follows a form: `, cordis, heart` gives `heart`."""
    before, *literal = _LITERALLY.split(rest, maxsplit=1)
    senses: list[str] = []
    for number, piece in enumerate((literal[0] if literal else before).split(",")):
        words = piece.strip(" .").split()
        if words and number and not senses and not literal and words[0] not in ("a", "an", "to"):
            is_form = not is_english(words[0]) or ratio(fold(form), words[0]) >= VARIANT_LIKENESS
            words = words[is_form:]
            if is_form and words and words[0] in ("of", "or", "and", "for", "in"):
                break
        sense = " ".join(words)
        usable = 0 < len(words) <= LONGEST_GLOSS_WORDS and all(map(is_english, words))
        if usable and not _NO_SENSE.search(sense):
            if senses and (len(senses) > 1 or len(senses[0] + sense) > LONGEST_JOINED_GLOSS):
                break
            stray = set(words) <= FUNCTION_WORDS or ratio(fold(form), words[0]) >= VARIANT_LIKENESS
            if senses and stray and (len(words) > 1 or words[0] in FUNCTION_WORDS):
                break
            senses.append(sense)
        elif senses or len(words) > 1:
            break
    return ", ".join(senses)


def _units(text: str) -> Iterator[tuple[str, str, str]]:
    """Each word of an etymology: its tie to the last one, its language if given, its text."""
    text = re.sub(r"\b[Pp]ref\.? |\bsuff\. |\b(?:an )?assumed |\balso |\b\dd |\b1st ", "", text)
    text = re.sub(r"\S+ priv\.", "a- not", text)
    text = re.sub(r"OE\.,? (?:&|and) |Scot\. \w+,", "", text)
    text = re.sub(r"([A-Z]\w*\.),? (?:&|and) [A-Z]\w*\.", r"\1", text)
    text = re.sub(r"(?<=[aeī?]re)to ", " to ", text)  # a slip of the typists
    text = _LANGUAGE.sub(r"@\1@", _FROM.sub("<", text))
    for tie, body in re.findall(r"([<+;:]?)((?:\s*@[^@]*@)?[^<+;:@]*)", text):
        language, _, words = body.strip().removeprefix("@").rpartition("@")
        if language or words.strip(" ,."):
            yield tie, language, re.sub(rf"(?<![^\s,]){_GRAMMAR}(?=[, ]|$)", "", words).strip()


def _descent(text: str, is_english: Callable[[str], bool]) -> list[Ancestor]:
    steps: list[Ancestor] = []
    language, units = "English", list(_units(text))
    for number, (tie, code, words) in enumerate(units):
        if code and code not in LANGUAGES:
            break
        language = LANGUAGES.get(code, language)
        last = steps[-1].language if steps else language
        begins_compound = number + 1 < len(units) and units[number + 1][0] == "+"
        if steps and tie not in ("<", "+") and not begins_compound:
            if not code and tie:
                break
            if language not in _BORROWS_FROM.get(last, ()):
                continue
        if tie == "+" and number and re.search(r"\b(?:from|fr\.)", units[number - 1][2]):
            break  # the first part was described in words, and what we have is the whole
        token, rest = re.match(r"([^ ,]*)(.*)", words).groups()  # type: ignore[union-attr]
        if (
            not code
            and token in ("a", "an", "the", "to", "its", "their")
            and tie != "+"
            and not begins_compound
        ):
            break
        if language == "English" and tie != "+" and not begins_compound:
            break
        form = _form(
            token.rstrip(".").lower() if language == "English" else token.rstrip("."), language
        )
        meaning = (
            "" if language in ("Middle English", "English") else _gloss(form, rest, is_english)
        )
        steps.append(Ancestor(language, form, meaning, tie == "+" and bool(steps)))
    return steps


def parse(text: str, is_english: Callable[[str], bool]) -> Etymology:
    pointers = re.search(r"(?:^From|^Fr\.|See) (\{.*?)(?:[Cc]f\.|$)", text)
    see = re.findall(r"\{([A-Za-z]+)\}", pointers[1]) if pointers else []
    doubtful = bool(re.search(r"uncertain|unknown|doubtful", text))
    text = re.sub(r" ?\([^()]*\)", "", text)
    text = re.split(r"(?<=[a-z]{4}\.) [A-Z][a-z]* ", _ASIDE_BEGINS.split(text)[0])[0]
    descent = (
        []
        if text.startswith("From {")
        else _descent(text.replace("{", "").replace("}", ""), is_english)
    )
    # An aside may have cut a compound short, and half of one would mislead.
    if text.rstrip().endswith("+"):
        descent = descent[:-1]
    return Etymology(descent, doubtful, [word.lower() for word in see])
