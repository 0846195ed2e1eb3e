"""The pages for consonant skeletons and sound-alikes."""

from flask import Blueprint

from kabbalah.skeletons import (
    find_glosses,
    find_in_languages,
    find_skeletons,
    find_sound_alikes,
    find_splits,
)
from kabbalah.skeletons.vocabularies import all_languages
from web.pages import search_page

blueprint = Blueprint("skeletons", __name__)


def _languages() -> dict[str, object]:
    return {"languages": {code: language.name for code, language in all_languages().items()}}


search_page(blueprint, "/skeletons", find_skeletons, "skeletons/kin.html", context=_languages)
search_page(
    blueprint, "/skeletons/splits", find_splits, "skeletons/splits.html", context=_languages
)
search_page(blueprint, "/skeletons/languages", find_in_languages, "skeletons/languages.html")
search_page(blueprint, "/skeletons/sounds", find_sound_alikes, "skeletons/sounds.html")
search_page(blueprint, "/glosses", find_glosses, "skeletons/glosses.html", context=_languages)
