"""Adding a book, or the whole Talmud, from Sefaria."""

import dataclasses
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from kabbalah.corpus.sources.talmud import TRACTATES
from kabbalah.scripture import library
from kabbalah.scripture.indexing import clean_title, split_sefaria
from kabbalah.scripture.library import AddedText, FetchStatus
from kabbalah.scripture.sefaria import MAX_CREDIT_CHARACTERS, Export, read_export
from kabbalah.scripture.sefaria_site import NotOnSefariaError, Site, StoppedError, UnreachableError
from kabbalah.scripture.storage import StorageError, sweep
from kabbalah.scripture.text_references import tractate_named
from wordlists.errors import InputError

TERMS = (
    "Each of Sefaria's editions has its own licence. Its English Talmud is the William Davidson "
    "Edition, from Koren Publishers, under CC BY-NC: give credit, and make no commercial use."
)
_WHOLE_TALMUD = ("talmud", "the talmud", "bavli", "talmud bavli", "babylonian talmud")
_DAVIDSON = {"William Davidson Edition - English": "CC BY-NC"}
Stage = Literal["downloading", "indexing"]


def books_to_fetch(title: str) -> list[str]:
    """Sefaria's titles for what was asked for: every tractate, or one book."""
    if not title.strip():
        raise InputError("Give a book's title as Sefaria has it, or “talmud” for every tractate.")
    title = clean_title(title.replace("_", " "))
    return list(TRACTATES) if title.lower() in _WHOLE_TALMUD else [title]


def _credit(export: Export, site: Site) -> str:
    if export.licence:
        return export.credit
    known = _DAVIDSON if _DAVIDSON.keys() >= set(export.editions) else site.licences(export.title)
    licences = {name: known.get(name) or "licence not stated" for name in export.editions}
    credit = "; ".join(f"{name} ({licence})" for name, licence in licences.items())
    return credit[:MAX_CREDIT_CHARACTERS] or "Sefaria (licence not stated)"


class Fetch:
    """One run of downloads. `status` may be read, and `stop` set, from another thread."""

    def __init__(self, folder: Path, title: str, *, replace: bool = False) -> None:
        self._folder, self._books, self._replace = folder, books_to_fetch(title), replace
        self.stop = threading.Event()
        self._site = Site(self.stop, library.MAX_FILE_BYTES)
        self.status = FetchStatus(books=len(self._books), book=self._books[0])

    def _export(self, title: str, downloaded: Callable[[int], None]) -> Export:
        try:
            content = self._site.export(title, downloaded)
        except NotOnSefariaError:
            tractate = tractate_named(title)  # in Sefaria's spelling
            if tractate in (None, title):
                raise
            content = self._site.export(str(tractate), downloaded)
        return read_export(content.decode(errors="replace"), f"What Sefaria sent for {title}")

    def _add(self, title: str, changed: Callable[[FetchStatus], None]) -> AddedText:
        status = self.status

        def report(stage: Stage, received: int, share: float) -> None:
            if self.stop.is_set():
                raise StoppedError
            status.stage, status.received, status.indexed = stage, received, share
            changed(status)

        library.check_room(self._folder, title, self._replace)
        report("downloading", 0, 0)
        export = self._export(title, lambda received: report("downloading", received, 0))
        about, pieces = split_sefaria(export, "")
        about = dataclasses.replace(about, credit=_credit(export, self._site))
        return library.store_text(
            self._folder,
            about,
            pieces,
            self._replace,
            lambda share: report("indexing", status.received, share),
        )

    def run(self, changed: Callable[[FetchStatus], None] = lambda _: None) -> FetchStatus:
        """Add each book that is not there yet, so that a second run takes up where one stopped."""
        status = self.status
        sweep(self._folder)
        try:
            for title in self._books:
                status.book = title
                try:
                    status.added.append(self._add(title, changed))
                except library.TextExistsError:
                    status.skipped.append(title)
                except (UnreachableError, StorageError, library.LibraryFullError) as error:
                    status.problems.append(str(error))
                    break
                except InputError as error:
                    status.problems.append(str(error))
                status.done, status.indexed = status.done + 1, 0
        except StoppedError:
            status.problems.append("The download was stopped.")
        finally:
            status.stage = "finished"
        return status
