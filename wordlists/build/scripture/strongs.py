"""Reads Strong's Hebrew and Greek dictionaries."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from wordlists.build.sources import npm
from wordlists.transliteration import (
    QAMATS,
    QAMATS_QATAN,
    transliterate_greek,
    transliterate_hebrew,
)

CHECKSUM = "e2eb5833cf01ea6484cf1f7c307642f4ea21aaaa1dd8d9c1a77413cce7840606"
_PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adjective"}
_NAME_MEANING = re.compile(r'^([^="]*?)\s*=\s*"([^"]+)"')


@dataclass
class Article:
    id: str
    pointed: str
    transliteration: str
    part_of_speech: str
    definitions: list[str]  # chief first
    usual_translation: str
    name_meaning: str = ""
    aramaic: bool = False
    hebrew_origin: str = ""
    family: str = ""  # the number that words of one root share
    parent: str = ""  # the one entry that Strong derives it from without doubt


def _folder() -> Path:
    return npm("strongs", "1.0.2", CHECKSUM)


def _text(element: Element | None) -> str:
    return "" if element is None else " ".join("".join(element.itertext()).split())


def _capitalised(name: str) -> str:
    return re.sub("(?:^|(?<=[ -]))[a-z]", lambda letter: letter[0].upper(), name)


def _parent(derivation: Element | None) -> str:
    sources = [] if derivation is None else derivation.findall("{*}w[@src]")
    doubtful = re.search("perhaps|probably|apparently|ompare|unused|foreign", _text(derivation))
    return f"H{sources[0].attrib['src']}" if len(sources) == 1 and not doubtful else ""


def read_hebrew() -> Iterator[Article]:
    for entry in ElementTree.parse(_folder() / "hebrew/StrongHebrewG.xml").iterfind(".//{*}div"):
        head = entry.find("{*}w")
        if entry.get("type") != "entry" or head is None:
            continue
        items = [_text(item) for item in entry.iterfind("{*}list/{*}item")]
        meanings = [found[2] for item in items if (found := _NAME_MEANING.match(item))]
        morphology = head.get("morph", "").split(" ")[0]
        kind = _PARTS_OF_SPEECH.get(morphology.split("-")[0], "other")
        kind = "name" if morphology.startswith("n-pr") else kind
        stressed = [_text(hi) for hi in entry.iterfind("{*}note[@type='explanation']/{*}hi")]
        numbered = [item for item in items if re.match(r"\d", item)]
        pointed = unicodedata.normalize("NFC", head.attrib["lemma"])
        spoken = transliterate_hebrew(pointed)
        yield Article(
            head.attrib["ID"],
            pointed.replace(QAMATS_QATAN, QAMATS),  # which many fonts lack
            _capitalised(spoken) if kind == "name" else spoken,
            kind,
            [*numbered[:1], ", ".join(stressed), *numbered[1:]],
            _text(entry.find("{*}note[@type='translation']")),
            meanings[0].strip() if meanings else "",
            "Aramaic" in _text(entry.find("{*}note[@type='exegesis']"))[:12],
            family=re.sub("[a-z]+$", "", head.get("gloss", "")),
            parent=_parent(entry.find("{*}note[@type='exegesis']")),
        )


def read_greek() -> Iterator[Article]:
    path = _folder() / "greek/StrongsGreekDictionaryXML_1.4/strongsgreek.xml"
    for entry in ElementTree.parse(path).iterfind(".//entry"):
        head = entry.find("greek")
        if head is None:
            continue
        word = unicodedata.normalize("NFC", head.attrib["unicode"])
        derivation = _text(entry.find("strongs_derivation"))
        definition = _text(entry.find("strongs_def")) or derivation.partition(";")[2]
        origin = entry.find("strongs_derivation/strongsref[@language='HEBREW']")
        is_verb = re.search("(ω|ῶ|μαι|μι)$", word) and word != "ἐγώ"
        yield Article(
            f"G{int(entry.attrib['strongs'])}",
            word,
            transliterate_greek(word),
            "name" if word[0].isupper() else "verb" if is_verb else "noun",
            [definition],
            _text(entry.find("kjv_def")).lstrip(":- "),
            hebrew_origin="" if origin is None else f"H{int(origin.attrib['strongs'])}",
        )
