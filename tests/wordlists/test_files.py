import pytest

from rules import unsong
from wordlists.errors import InputError
from wordlists.files import decode


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("В начале сотворил Бог небо и землю.", "cp1251"),
        ("мама\nпапа\nдом\n", "cp1251"),
        ("Εν αρχή ην ο λόγος", "cp1253"),
        ("שרה", "cp1255"),
        ("José García, Zoë and £5", "cp1252"),
        ("plain text " * 50_000 + "in a café", "cp1252"),
        ("plain text " * 50_000 + "שלום", "utf-8"),
        ("café\nnaïve\ndirty\nroom\n", "cp1252"),
        ("", "utf-8"),
    ],
    ids=lambda value: value[:12],
)
def test_each_code_page_is_read_as_itself(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_the_end_of_file_mark_is_dropped():
    assert decode(b"one\r\n\x1a") == "one\n"


@pytest.mark.parametrize("content", [b"%PDF-1.4 a", b"{\\rtf1 a}", b"PK\x03\x04abc"])
def test_a_word_processors_file_is_refused(content):
    with pytest.raises(InputError, match="not plain text"):
        decode(content)


@pytest.mark.parametrize(("name", "encoding"), [("שרה", "cp1255"), ("Иван", "cp1251")])
def test_a_name_saved_by_windows_is_read(name, encoding):
    saved = unsong.save_character(unsong.Character(name=name)).encode(encoding)
    assert unsong.load_character(saved).name == name
