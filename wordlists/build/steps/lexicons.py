"""The Hebrew and Greek lexicons, and the counts of their English translations."""

import difflib
import re
from collections import Counter, defaultdict

from wordlists.build.hebrew.attested import usual_form
from wordlists.build.output import write_rows
from wordlists.build.scripture.base_forms import ARCHAIC, base_form, exceptions, headwords
from wordlists.build.scripture.glosses import first_translation, gloss, ranked_senses
from wordlists.build.scripture.kjv import Tag, read_kjv
from wordlists.build.scripture.strongs import Article, read_greek, read_hebrew
from wordlists.build.scripture.wlc import read_wlc
from wordlists.text import words_of

_PARTICLES = "up down out forth away off in over again together about back aside on by thereof"
_FUNCTION_WORDS = """
    a an the of to unto into in on upon at by for from with and or but that which who whom this
    these those i me my mine thou thee thy thine he him his she her it its we us our ye you your
    they them their is are was were be been am art being shall shalt will wilt should would may
    might let hath have hast had having do did doth not no as so when then there thereof also even o
    one things
"""
PARTICLES, FUNCTION_WORDS = set(_PARTICLES.split()), set(_FUNCTION_WORDS.split())
# Common words whose articles describe their grammar instead of translating them.
OWN_GLOSSES = {
    "H136": "Lord",
    "H430": "God, gods",
    "H853": "marks the object of a verb",
    "H3487": "marks the object of a verb",
    "G3588": "the",
}
# Of what a tag covers, a word that is this rare among an entry's renderings is a slip of tagging.
LEAST_SHARE = 0.004
SAME_NAME = 0.75  # how alike two spellings of one name are at least
NEEDS = ("bible",)


def _rendered(tag: Tag, article: Article) -> list[str]:
    """The English words that a tag stands for. In "rise up" only "up" is tagged."""
    words = words_of(tag.words.replace("-", "") if article.part_of_speech == "name" else tag.words)
    if article.part_of_speech == "verb" and words and PARTICLES.issuperset(words):
        words = [word for word in words_of(tag.before) if word not in FUNCTION_WORDS][-1:]
    content = [word for word in words if word not in FUNCTION_WORDS | PARTICLES] or words[-1:]
    return [base_form(word, article.part_of_speech) for word in content]


def _usual(renderings: Counter[str]) -> list[str]:
    top = renderings.most_common(2)
    return [word for word, count in top if count > top[0][1] / 5]


def _english_name(article: Article, spellings: Counter[str]) -> str:
    listed = re.sub("[-–]", "", article.usual_translation).lower()
    known = [name for name, _ in spellings.most_common() if name.replace("-", "").lower() in listed]
    # The dictionary has slips of the pen, such as Garbriel, that the Bible's own spelling mends.
    written = first_translation(article)
    name = [*known, *difflib.get_close_matches(written, spellings, 1, SAME_NAME), written][0]
    return name.title() if name.isupper() and name != "LORD" else name


def _part_of_speech(article: Article, renderings: Counter[str], spellings: Counter[str]) -> str:
    """The Greek dictionary gives none, so its words are classed by their usual translation."""
    if article.name_meaning and spellings.total() > 0.8 * renderings.total():
        return "name"
    if article.id[0] == "H" or article.part_of_speech != "noun" or not renderings:
        return article.part_of_speech
    usual = renderings.most_common(1)[0][0]
    if usual in FUNCTION_WORDS | PARTICLES:
        return "other"
    kinds = [part for part in ("noun", "adj") if usual in headwords(part)]
    if "adj" in kinds and (kinds == ["adj"] or article.transliteration.endswith("os")):
        return "adjective"
    return "noun" if kinds else "other"


def _greek_name_meaning(article: Article, hebrew: dict[str, Article]) -> str:
    if article.hebrew_origin in hebrew:
        return hebrew[article.hebrew_origin].name_meaning
    meaning, divided, _ = re.sub(r" ?\([^()]*\)", "", article.definitions[0]).partition(";")
    meaning = meaning.split(", i.e")[0].strip()
    return meaning if divided and re.fullmatch("[a-z][a-z ,-]{2,40}", meaning) else ""


def build() -> None:
    articles = {article.id: article for article in [*read_hebrew(), *read_greek()]}
    uses = Counter(f"H{word.lemma}" for verse in read_wlc().values() for word in verse)
    renderings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for tag in (tag for verse in read_kjv() for tag in verse.tags if tag.id in articles):
        renderings[tag.id].update(_rendered(tag, articles[tag.id]))
        spellings[tag.id].update(re.findall(r"[A-Z][\wæ-]{2,}$", tag.words))
        uses[tag.id] += tag.id[0] == "G"
    rows, senses = [], []
    for id, article in articles.items():
        article.part_of_speech = _part_of_speech(article, renderings[id], spellings[id])
        meaning = ""
        if article.part_of_speech == "name":
            short = _english_name(article, spellings[id])
            meaning = (
                _greek_name_meaning(article, articles) if id[0] == "G" else article.name_meaning
            )
        else:
            ranked = ranked_senses(article, renderings[id])
            short = OWN_GLOSSES.get(id) or gloss(article, ranked, renderings[id])
            particle = id[0] == "G" and article.part_of_speech == "other" and uses[id] > 50
            if particle and id not in OWN_GLOSSES:
                short = ", ".join(word for word in _usual(renderings[id]))
            senses.append((id, "|".join(ranked)))
        pointed, spoken = usual_form(article)
        forms = (id, pointed, " ".join(words_of(pointed)), spoken)
        rows.append(
            (*forms, short, article.part_of_speech, uses[id], meaning, int(article.aramaic))
        )
    write_rows("lexicon_he.tsv.xz", (row for row in rows if row[0][0] == "H"))
    write_rows("lexicon_el.tsv.xz", (row for row in rows if row[0][0] == "G"))
    write_rows("lexicon_senses.tsv.xz", senses)
    for article in articles.values():  # Mary is Miriam, and John is Yochanan.
        origin = articles.get(article.hebrew_origin)
        if origin and article.part_of_speech == origin.part_of_speech == "name":
            renderings[origin.id][_english_name(article, spellings[article.id]).lower()] += 1
    _write_translations(
        renderings,
        {a.id for a in articles.values() if a.part_of_speech == "name" and uses[a.id] < 1000},
    )
    irregular = exceptions("verb") | exceptions("noun") | ARCHAIC
    write_rows("irregular_forms.tsv.xz", sorted(irregular.items()))


def _write_translations(renderings: dict[str, Counter[str]], names: set[str]) -> None:
    sources: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for id, words in renderings.items():
        for word, count in words.items():
            if count >= LEAST_SHARE * words.total() or id in names:
                sources[word][id] = count
    write_rows(
        "translations.tsv.xz",
        (
            (word, " ".join(f"{id}:{count}" for id, count in sources[word].most_common()))
            for word in sorted(sources)
        ),
    )
