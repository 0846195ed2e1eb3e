"""Reading the JSON and TOML that people save, whatever their editor did to it."""

import json
import re
import tomllib
import unicodedata
from collections import Counter
from importlib.resources import files
from typing import Any

from rules.errors import MalformedError
from wordlists.errors import InputError
from wordlists.files import decode

MAX_FILE_BYTES = 2_000_000
# Each bad value becomes an error of about a kilobyte, so a small file of them could take gigabytes.
MAX_VALUES = 30_000
MAX_DOTS_IN_A_LINE = 300  # tomllib takes quadratic time over a dotted key
FORMAT_VERSION = 1
# Some programs save é as e and an accent, which would not match the é that is typed. Hebrew's
# points are left in the order that they were written in.
_LOOSE_ACCENT = re.compile(".[\u0300-\u036f]{1,4}")


def read_toml(content: str | bytes) -> dict[str, Any]:
    """The tables of a TOML file."""
    text = _text_of(content)
    if any(line.count(".") > MAX_DOTS_IN_A_LINE for line in text.split("\n")):
        raise MalformedError(f"A line has more than {MAX_DOTS_IN_A_LINE} dots. Break it up.")
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise MalformedError(f"This is not valid TOML: {error}.{_quote_hint(text)}") from None


def system_of(fields: dict[str, Any], default: str) -> str:
    """The game that a saved character says it is for."""
    return str(fields.get("system", default)).strip().casefold()


def check_sheet(fields: dict[str, Any], system: str) -> dict[str, Any]:
    """The fields of a saved character, once it is known to be of this game and not too new."""
    if system_of(fields, system) != system:
        found = repr(fields["system"])[:40]
        raise MalformedError(f"This character is for the system {found}, not {system!r}.")
    version = fields.get("version")
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise MalformedError(
            f"This character was saved in format {version}, and this release reads up to "
            f"{FORMAT_VERSION}. Upgrade Yetzirah to open it."
        )
    # Editors read `$schema` to check a file as it is typed.
    return {key: value for key, value in fields.items() if key not in ("$schema", "system")}


def read_json(content: str | bytes) -> dict[str, Any]:
    """The object in a JSON file."""
    text = _text_of(content)
    try:
        fields = json.loads(text, object_pairs_hook=_without_repeats)
    except MalformedError:
        raise
    except (ValueError, RecursionError) as error:
        raise MalformedError(f"This is not valid JSON: {error}.{_quote_hint(text)}") from None
    if not isinstance(fields, dict):
        raise MalformedError("The file must hold one JSON object, in braces.")
    return fields


def shipped(package: str, name: str) -> str:
    """The text of a table that comes with the rules."""
    return files(package).joinpath(name).read_text(encoding="utf-8")


def shipped_rows(package: str, name: str) -> list[dict[str, str]]:
    """The rows of a tab-separated table that comes with the rules, without their empty cells."""
    header, *rows = (line.split("\t") for line in shipped(package, name).splitlines())
    return [{key: cell for key, cell in zip(header, row, strict=True) if cell} for row in rows]


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise MalformedError(f"The key {key[:40]!r} is given {count} times in one object.")
    return dict(pairs)


def _quote_hint(text: str) -> str:
    return ' If “curly” quotes surround a value, make them "straight".' if "“" in text else ""


def _text_of(content: str | bytes) -> str:
    if len(content) > MAX_FILE_BYTES:
        raise MalformedError(f"The file is larger than {MAX_FILE_BYTES:,} bytes.")
    text = content if isinstance(content, str) else _decode(content)
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if sum(map(text.count, ",=[.")) > MAX_VALUES:
        raise MalformedError(f"The file holds more than {MAX_VALUES:,} values and sentences.")
    if not text.strip():
        raise MalformedError("The file is empty.")
    return _LOOSE_ACCENT.sub(lambda found: unicodedata.normalize("NFC", found[0]), text)


def _decode(content: bytes) -> str:
    try:
        return decode(content)
    except InputError as error:
        raise MalformedError(str(error)) from None
