"""Text that is safe to paste into a chat.

No escape works in every chat, so each character that one of them acts on becomes a look-alike.
"""

import re

from gametable.plaintext.brief import brief
from gametable.plaintext.parts import Parts

MAX_CHAT_CHARACTERS = 2_000

# Mentions and channels, emphasis, code, spoilers, tags, links, escapes and inline rolls.
_LOOK_ALIKES = str.maketrans("@#*_~`|<>[]{}\\$", "＠＃∗＿∼ˋ∣‹›()()＼＄")
_INVISIBLE = re.compile("[\u202a-\u202e\u2066-\u2069]")  # these can reverse what follows
_IN_CONTEXT = [
    (re.compile(r"^(?=[-+=!.?]|\d+[.)] )"), "\u200b"),  # lists, rules and other bots' commands
    (re.compile(r"(?<![\w)\u200e])/(?=[\w/])"), "∕"),  # slash commands and addresses
    (re.compile(r"&(?=\w+;)"), "＆"),  # entities
    (re.compile(r":(?=[a-z+][\w+-]*:)", re.IGNORECASE), "∶"),  # emoji
]
_PRICE = re.compile(r"＄(?=\d)")  # any other dollar sign may open a formula
_SOURCE_LINK = re.compile(r"https://www\.sefaria\.org/[\w.,%-]+(\?lang=\w+)?")


def defuse(line: str) -> str:
    """One line, with nothing left in it that could be a mention, markup or a command."""
    if _SOURCE_LINK.fullmatch(line):
        return line.replace("_", "%5F")
    line = _INVISIBLE.sub("", line).strip()
    for pattern, replacement in _IN_CONTEXT:
        line = pattern.sub(replacement, line)
    return _PRICE.sub("$", line.translate(_LOOK_ALIKES))


def chat_text(parts: Parts) -> str:
    return brief(parts, MAX_CHAT_CHARACTERS, defuse)
