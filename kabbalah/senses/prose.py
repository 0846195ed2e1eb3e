"""Small pieces of English: articles, short glosses and lists."""

import re
from collections.abc import Sequence

from kabbalah.senses import tuning
from wordlists.bigrams import bigrams
from wordlists.english import lexicon
from wordlists.phones import VOWELS
from wordlists.pronunciations import pronounce
from wordlists.text import words_of
from wordlists.wordnet import Sense, base_forms
from wordlists.wordnet.usages import Usage

GLOSS_WORDS = 14
_ASIDE = re.compile(r"\s*\([^)]*\)")
_BREAK = re.compile(
    r",|:| (?=(?:that|which|who|whose|where|when|especially|usually|typically|often|such as|as in|"
    r"so that|in order|used|consisting|having|characterized|containing|with|and|but|by|for) )"
)
_DANGLING = re.compile(
    r"(?: (?:an?|the|of|in|on|to|or|and|is|are|by|for|with|from|such|as|at|that|used|usually"
    r"|along|through|into|upon))+$"
)


def quoted(text: str) -> str:
    return f"“{text}”"


def sentence(text: str) -> str:
    """With a capital at the start and a full stop at the end."""
    start = 1 if text[0] == "“" else 0
    text = text[:start] + text[start].upper() + text[start + 1 :]
    return text if text.rstrip("”")[-1] in ".?!" else f"{text}."


def listing(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))


def without_asides(text: str) -> str:
    """Without whatever stands in brackets."""
    return _ASIDE.sub("", text)


def gloss(sense: Sense, keeping: str = "") -> str:
    """A definition cut at a natural pause to a length that can be said, still using `keeping`."""
    whole = sense.definition.replace("`", "'").partition("; ;")[0]
    clauses = [clause.strip() for clause in without_asides(whole).split(";") if clause.strip()]
    text = next((c for c in clauses if _end_of(keeping, c)), clauses[0] if clauses else whole)
    if text is not (clauses or [whole])[0] and not re.match("an? |the |used ", text):
        return f"{_shortened(clauses[0], 0)}; {_shortened(text, _end_of(keeping, text))}"
    return _shortened(text, _end_of(keeping, text))


def _end_of(word: str, text: str) -> int:
    """Where the first use of a word ends in a text, in any of its forms; 0 if it has none."""
    last = word.rpartition(" ")[2]
    for found in re.finditer(r"[^\W\d_]+", text if word else ""):
        if found[0].lower() == last or last in base_forms(found[0]):
            return found.end()
    return 0


def _shortened(text: str, at_least: int) -> str:
    if text.count(" ") < GLOSS_WORDS:
        return text
    heads = [_DANGLING.sub("", text[: pause.start()]) for pause in _BREAK.finditer(text)]
    heads = [head for head in heads if len(head) >= at_least and head.count(" ") >= 4]
    short = [head for head in heads if head.count(" ") < GLOSS_WORDS]
    return short[-1] if short else heads[0] if heads else text


def indefinite(noun: str) -> str:
    first = next(iter(words_of(noun)), "")
    vowel = first.isascii() and pronounce(first)[0][:1] in VOWELS if first else False
    return f"{'an' if vowel else 'a'} {noun}"


def _is_counted(usage: Usage) -> bool:
    """Whether a noun takes "a": people say "a canal", but "water" and "furniture" go bare."""
    head = words_of(usage.word)[-1]
    field = usage.sense.domain.removeprefix("noun.")
    if _is_plural(head):
        return False
    if field in ("person", "animal"):
        return True
    is_inflection = len(base_forms(head)) > 1 and not head.endswith("ing")
    if is_inflection and field in ("artifact", "location", "object"):
        return True  # its frequency is partly another word's, as with "saw"
    plurals = {
        f"{head}s",
        f"{head}es",
        f"{head[:-1]}ies",
        f"{head[:-2]}ves",
        head.replace("oo", "ee"),
    }
    pluralised = max(map(lexicon().zipf, plurals - {head})) - lexicon().zipf(head)
    after_a, (least, most) = (
        bigrams().association(indefinite(head).split()[0], head),
        tuning.AFTER_A_RANGE,
    )
    evidence = tuning.PLURAL_WEIGHT * max(pluralised, tuning.RAREST_PLURAL)
    evidence += tuning.AFTER_A_WEIGHT * min(max(after_a, least), most)
    evidence += tuning.DEFINED_WITH_A * bool(re.match("an?y? |one ", usage.sense.definition))
    return evidence + tuning.COUNTABLE_FIELDS.get(field, 0) > tuning.COUNTABLE


def _follows_the(word: str) -> bool:
    return bigrams().association("the", word) > tuning.AFTER_THE


def _is_plural(word: str) -> bool:
    irregular = word in ("cattle", "people", "police", "clothes")
    return irregular or (word.endswith("s") and len(base_forms(word, "n")) > 1)


def named(usage: Usage) -> str:
    """A usage as the subject of a sentence: a canal, water, Moses, to whisper, being blind."""
    word, sense = usage.written, usage.sense
    if sense.pos != "n":
        return f"to {word}" if sense.pos == "v" else f"being {word}"
    if sense.related("instance_of") and sense.domain == "noun.person":
        # Many people share a surname, so the sentence says which one it means.
        fuller = [each for each in sense.words if each.endswith(f" {word}") and "." not in each]
        word = fuller[0] if fuller else word
    if sense.related("instance_of") or (word[0].isupper() and sense.domain == "noun.location"):
        return f"the {word}" if word.islower() or _takes_the(usage) else word
    if words_of(word) and _is_counted(usage):
        return indefinite(word)
    is_one_of_a_kind = sense.domain in ("noun.group", "noun.location", "noun.object", "noun.body")
    return f"the {word}" if is_one_of_a_kind and _follows_the(word) else word


def _takes_the(usage: Usage) -> bool:
    first, *rest = words_of(usage.word) or [""]
    if usage.sense.domain == "noun.person":
        return False
    if rest:
        is_plain = lexicon().display(rest[-1]).islower() and rest[-1] != "city"
        return (is_plain or "of" in rest) and first not in ("mount", "lake", "new")
    return _follows_the(first)
