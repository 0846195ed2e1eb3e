"""The words of one of Sefaria's segments, without its HTML and its footnotes."""

import re
from html.parser import HTMLParser

_NOTE_CLASSES = re.compile("footnote|itag", re.I)
_BREAKS = frozenset({"br", "p", "div", "li", "tr", "td", "hr"})
_NOTE_NUMBER = re.compile(r"\[\d{1,3}\]")


class _Words(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._hidden_tag, self._depth = "", 0
        self._superscript = range(0)  # the parts in the latest one

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._depth:
            self._depth += tag == self._hidden_tag
        elif tag in _BREAKS:
            self.parts.append(" ")
        elif tag in ("script", "style") or _NOTE_CLASSES.search(dict(attrs).get("class") or ""):
            self._hidden_tag, self._depth = tag, 1
            # Older texts mark a footnote with a plain superscript.
            if self._superscript and not "".join(self.parts[self._superscript.stop :]).strip():
                del self.parts[self._superscript.start :]
            self._superscript = range(0)
        elif tag == "sup":
            self._superscript = range(len(self.parts), len(self.parts))

    def handle_endtag(self, tag: str) -> None:
        if self._depth:
            self._depth -= tag == self._hidden_tag
        elif tag == "sup":
            self._superscript = range(self._superscript.start, len(self.parts))

    def handle_data(self, data: str) -> None:
        if not self._depth:
            self.parts.append(data)


def plain_text(markup: str) -> str:
    parser = _Words()
    parser.feed(markup.replace("<![", "&lt;!["))  # which the parser would take for SGML
    parser.close()
    return _NOTE_NUMBER.sub("", "".join(parser.parts)).strip()
