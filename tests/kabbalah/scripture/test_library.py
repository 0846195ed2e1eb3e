import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kabbalah.scripture import (
    PassageQuery,
    add_text,
    find_passages,
    library,
    list_texts,
    remove_text,
)
from kabbalah.scripture.key import make_key, read_key
from kabbalah.scripture.markup import plain_text
from kabbalah.scripture.splitting import LONGEST_PASSAGE, shortened, split_markdown
from wordlists.errors import InputError

NOTES = "The café’s owner is a vampire.\n\nA zeppelin is moored\nover the harbour.\n"
TRACTATE = {
    "title": "Bava Kamma",
    "sectionNames": ["Daf", "Line"],
    "versionTitle": "A test",
    "text": [
        [],
        [],
        ["An ox <b>gores</b>[1] a tractor,", "and its owner&#39;s son pays."],
        ['A pit<sup class="footnote-marker">2</sup><i class="footnote">See <i>Rashi</i>.</i>.'],
    ],
}


def found(folder, q, **options):
    results = find_passages(PassageQuery(q=q, **options), folder).results
    return [(passage.ref, passage.text) for passage in results]


def test_a_text_is_added_searched_by_meaning_listed_and_removed(tmp_path):
    shares = []
    added = add_text(tmp_path, NOTES.encode(), "campaign_notes.txt", progress=shares.append)
    assert (added.id, added.passages, shares[-1]) == ("campaign-notes", 2, 1)
    assert list_texts(tmp_path) == [added]
    zeppelin = ("campaign notes ¶2", "A zeppelin is moored over the harbour.")
    assert found(tmp_path, "an airship above the harbor")[0] == zeppelin
    assert found(tmp_path, zeppelin[0]) == [zeppelin]
    assert zeppelin not in found(tmp_path, "zeppelin", within="bible")
    remove_text(tmp_path, "Campaign Notes")
    assert list_texts(tmp_path) == []
    assert zeppelin not in found(tmp_path, "zeppelin")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_text_reads_the_same_however_it_was_saved(tmp_path, encoding):
    add_text(tmp_path, ("\n \n" + NOTES).replace("\n", "\r\n").encode(encoding), "C:\\My\\n.txt")
    assert found(tmp_path, '"cafe\'s owner"') == [("n ¶1", "The café’s owner is a vampire.")]


def test_control_codes_are_dropped():
    assert list(shortened("\x1b[32mGreen\x1b[0m\x00 text")) == ["Green text"]


def test_markdown_is_named_by_its_headings():
    text = "---\ntags: x\n---\n# Lore\nIntro.\n\n"
    text += "##\xa0The *Tower*\n- See [the **map**](m.png)\n\n***\n"
    assert list(split_markdown(text, "Lore")) == [
        ("Lore ¶1", "Intro."),
        ("Lore, The Tower ¶1", "See the map"),
    ]


def test_a_tractate_keeps_its_folios_and_loses_its_markup(tmp_path):
    add_text(tmp_path, json.dumps(TRACTATE).encode(), "merged.json")
    first = ("Bava Kamma 2a:1", "An ox gores a tractor, and its owner's son pays.")
    assert found(tmp_path, "bava kama 2")[-2:] == [first, ("Bava Kamma 2b:1", "A pit.")]
    (passage,) = find_passages(PassageQuery(q='"tractor"', within="talmud"), tmp_path).results
    assert passage.link == "https://www.sefaria.org/Bava_Kamma.2a"


@pytest.mark.parametrize("body", ["", "default"])
def test_an_export_with_named_parts(tmp_path, body):
    export = {"title": "Tanya", "text": {"Preface": ["Hello."], body: [[], ["One.", "Two."]]}}
    add_text(tmp_path, json.dumps(export).encode(), "download")
    assert found(tmp_path, "Tanya 2:2") == [("Tanya 2:2", "Two.")]
    assert found(tmp_path, "Tanya, Preface 1") == [("Tanya, Preface 1", "Hello.")]


def test_a_hebrew_text(tmp_path):
    add_text(tmp_path, "בִּשְׁלֹשִׁים וּשְׁתַּיִם נְתִיבוֹת".encode(), "יצירה.txt")
    assert [ref for ref, _ in found(tmp_path, "נתיבות", within="added")] == ["יצירה ¶1"]


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        (b"", "a.txt", "no words"),
        (b"12 34 ---", "a.txt", "no words"),
        (b"%PDF-1.7", "a.pdf", "not plain text"),
        (b"<!DOCTYPE html><p>Hi", "a.html", "web page"),
        (b'{"title": "T", "text": ["cut', "a.json", "not valid JSON.*line 1"),
        (b'["one"]', "a.json", "no “text”"),
        (b'{"text": ["one"]}', "a.json", "no “title”"),
        (b'{"title": "T", "text": [["one", 2]]}', "a.json", "T 1:2 holds 2"),
        (b"[" * 100_000, "a.json", "nested too deeply"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_names_its_cause_and_leaves_nothing(tmp_path, content, name, cause):
    with pytest.raises(InputError, match=cause):
        add_text(tmp_path, content, name)
    assert list(tmp_path.rglob("*")) == []


def test_a_failed_write_keeps_the_old_text(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    add_text(tmp_path, b"Old zeppelin.", "a.txt")
    with pytest.raises(InputError, match="already a text"):
        add_text(tmp_path, b"New zeppelin.", "a.txt")
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full_disk)
        with pytest.raises(InputError, match="No space left"):
            add_text(tmp_path, b"New zeppelin.", "a.txt", replace=True)
    assert [path.name for path in (tmp_path / "texts").iterdir()] == ["a.npz"]
    assert found(tmp_path, "a 1") == [("a ¶1", "Old zeppelin.")]
    add_text(tmp_path, b"Newer zeppelin.", "a.txt", replace=True)
    assert found(tmp_path, "a 1") == [("a ¶1", "Newer zeppelin.")]


@pytest.mark.parametrize("limit", ["MAX_TEXTS", "MAX_LIBRARY_BYTES", "MAX_FILE_BYTES"])
def test_limits(tmp_path, monkeypatch, limit):
    add_text(tmp_path, b"One.", "a.txt")
    monkeypatch.setattr(library, limit, 1)
    with pytest.raises(InputError, match="limit"):
        add_text(tmp_path, b"Two.", "b.txt")
    assert len(list_texts(tmp_path)) == 1


def test_a_title_cannot_leave_the_folder_or_shadow_a_scope(tmp_path):
    ids = [add_text(tmp_path, b"Hi.", "a", title=title).id for title in ("../../up", "Torah", "?")]
    assert ids == ["up", "torah-text", "my-text"]
    with pytest.raises(InputError, match="Unknown text"):
        remove_text(tmp_path, "../tables")


def test_a_damaged_text_is_reported_and_can_be_removed(tmp_path):
    add_text(tmp_path, NOTES.encode(), "a.txt")
    path = tmp_path / "texts" / "a.npz"
    path.write_bytes(path.read_bytes()[:500])
    result = find_passages(PassageQuery(q="light"), tmp_path)
    assert result.results
    assert "damaged" in result.notes[0]
    assert remove_text(tmp_path, "a").kind == "damaged"


@given(st.lists(st.sampled_from(["word ", "End. ", "\n", "x" * 450, ", "]), max_size=200))
def test_shortening_loses_nothing(parts):
    pieces = list(shortened("".join(parts)))
    assert "".join("".join(pieces).split()) == "".join("".join(parts).split())
    assert all(0 < len(piece) <= LONGEST_PASSAGE for piece in pieces)


def add_export(folder, title, text, **fields):
    return add_text(folder, json.dumps({"title": title, "text": text, **fields}).encode(), "a.json")


def test_a_label_names_its_own_text(tmp_path):
    titles = ["Session 3", "Session 4", "Session", "Genesis", "1984", "Job", "Berakhot", "C++ 1.1"]
    ids = [add_text(tmp_path, f"Of {t}.\n\nMore.".encode(), "a", title=t).id for t in titles]
    for title, id in zip(titles, ids, strict=True):
        assert found(tmp_path, f"{title} ¶1") == [(f"{title} ¶1", f"Of {title}.")]
        assert found(tmp_path, f"{title} ¶2", within=id) == [(f"{title} ¶2", "More.")]
    assert [ref for ref, _ in found(tmp_path, "session 3")] == ["Session 3 ¶1", "Session 3 ¶2"]
    assert [ref for ref, _ in found(tmp_path, "1984")] == ["1984 ¶1", "1984 ¶2"]
    assert [ref for ref, _ in found(tmp_path, "Genesis 1:1-2")] == ["Gen.1.1", "Gen.1.2"]
    for within in ("Job", "job"):
        assert found(tmp_path, "whirlwind", within=within)[0][0].startswith("Job.")
    with pytest.raises(InputError, match="Did you mean Session"):
        found(tmp_path, "Session 5 ¶1")
    assert remove_text(tmp_path, "Genesis").id == "genesis-text"


def test_within_chooses_among_texts_that_share_a_reference(tmp_path):
    added = add_export(tmp_path, "Genesis", [["When God began."]])
    assert found(tmp_path, "Genesis 1:1")[0][0] == "Gen.1.1"
    assert found(tmp_path, "Genesis 1:1", within=added.id) == [("Genesis 1:1", "When God began.")]
    assert found(tmp_path, "Exodus 1:1", within=added.id)[0][0] == "Exod.1.1"


@pytest.mark.parametrize(
    ("typed", "refs"),
    [
        ("Zohar Bereshit 2:1", ["Zohar, Bereshit 2:1"]),
        ("zohar, bereshit 1:2-2:1", ["Zohar, Bereshit 1:2", "Zohar, Bereshit 2:1"]),
        ("Zohar Bereshit 1:1-2", ["Zohar, Bereshit 1:1", "Zohar, Bereshit 1:2"]),
        ("Zohar, Title Page", ["Zohar, Title Page"]),
        ("Tikkunim 1:2b", ["Tikkunim 1:2b:1"]),
        ("Bava Kamma 2a-b", ["Bava Kamma 2a:1", "Bava Kamma 2b:1"]),
        ("b. Bava Kama 2b, 2a", ["Bava Kamma 2b:1", "Bava Kamma 2a:1"]),
        ("(BK 2b)", ["Bava Kamma 2b:1"]),
        ("Talmud, Bava Kamma 2a:2", ["Bava Kamma 2a:1"]),
        ("Exod 21:28; Bava Kamma 2b", ["Exod.21.28", "Bava Kamma 2b:1"]),
    ],
)
def test_references_to_exports(tmp_path, typed, refs):
    add_export(tmp_path, "Zohar", {"Title Page": "Hi.", "Bereshit": [["A.", "B."], ["C."]]})
    volumes = [[[], [], ["A."], ["B."]]]
    add_export(tmp_path, "Tikkunim", volumes, sectionNames=["Volume", "Daf", "Paragraph"])
    add_export(tmp_path, **TRACTATE)
    results = find_passages(PassageQuery(q=typed), tmp_path).results
    assert [passage.ref for passage in results if passage.source != "stories"] == refs


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ('A<sup>1</sup><i class="footnote">x <i>y <i>z</i></i> w</i> b', "A b"),
        ("A<sup class='footnote-marker'>*</sup> <i dir=ltr class='x footnote'>n</i>.", "A ."),
        ('2<sup>nd</sup> day<i id="a>b" class="footnote">n</i>', "2nd day"),
        ('<i data-commentator="Rashi"></i><b>A</b><br>b &amp; c < d', "A b & c < d"),
        ("a <![b", "a <![b"),
    ],
)
def test_footnotes_are_removed(markup, text):
    assert plain_text(markup) == text


@pytest.mark.parametrize(
    ("start", "end"),
    [
        (
            "*** START OF THE PROJECT GUTENBERG EBOOK A ***",
            "*** END OF THE PROJECT GUTENBERG EBOOK",
        ),
        (
            "***START OF THIS PROJECT GUTENBERG EBOOK A\nB***\n\nProduced by C",
            "End of Project Gutenberg's A",
        ),
        (
            "*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*END*",
            "End of the Project Gutenberg Etext",
        ),
    ],
)
def test_only_the_book_of_a_gutenberg_file_is_kept(tmp_path, start, end):
    content = f"No restrictions.\n\n{start}\n\nCall me Ishmael.\n\n{end}\n\nThe full licence."
    assert add_text(tmp_path, content.encode(), "a.txt").passages == 1
    assert found(tmp_path, "a ¶1") == [("a ¶1", "Call me Ishmael.")]


def test_a_full_disk_keeps_the_old_key(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    key = make_key(tmp_path / "old")
    monkeypatch.setattr("os.fsync", full_disk)
    for folder in ("old", "new"):
        with pytest.raises(InputError, match="No space left") as refusal:
            make_key(tmp_path / folder)
        assert refusal.value.status == 507
    assert read_key(tmp_path / "old") == key
    assert [path.name for path in tmp_path.rglob("texts/*")] == ["key"]


def test_what_a_kill_leaves_is_never_read_and_is_swept_away(tmp_path, run):
    dying = (
        "import os, sys; os.fsync = lambda _: os._exit(9); from yetzirah.cli import main; main()"
    )
    command = [sys.executable, "-c", dying, "texts", "key", "--data", tmp_path]
    assert subprocess.run(command).returncode == 9
    assert read_key(tmp_path) is None
    assert run("texts", "list", "--data", tmp_path).exit_code == 0
    assert not list(tmp_path.rglob("texts/*"))
