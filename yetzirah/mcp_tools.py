"""The tools that an assistant gets. Each is named after its route, and takes the same query."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from gametable.parameters import parameters_of, unknown_parameters
from gametable.plaintext import load_renderers, render
from gametable.plaintext.brief import brief
from gametable.plaintext.parts import LEFT_TO_RIGHT_MARK, Notes
from gametable.ritual import plan_ritual
from gametable.schemas import fields_of
from gametable.stateless.unsong_dice import find_odds, roll_check
from kabbalah.anagrams import find_anagrams
from kabbalah.case import make_case
from kabbalah.connect import find_chains
from kabbalah.dossier import find_dossier
from kabbalah.gematria import find_gematria, find_gematria_matches
from kabbalah.metaphors import find_metaphors
from kabbalah.origins import find_origins
from kabbalah.scripture import find_passages
from kabbalah.signature import is_list, models_of
from kabbalah.skeletons import find_skeletons
from kabbalah.vanishing import find_destinations
from wordlists.errors import InputError, unknown
from wordlists.validation import describe

MAX_REPLY_CHARACTERS = 4_000

INSTRUCTIONS = (
    "Yetzirah helps players of the Unsong tabletop RPG, where magic is argued from anagrams, "
    "roots, gematria, verses and metaphors. Given a name and a wish, start with `case`; given only "
    "a name, with `dossier`. Letters and sums here are computed, so quote them and do not work out "
    "your own. Results come best first. Pass on any note that one is weak, doubtful or a guess."
)


@dataclass(frozen=True)
class Tool:
    find: Callable[..., BaseModel]
    description: str
    reads_added_texts: bool = False

    @property
    def query(self) -> type[BaseModel]:
        return models_of(self.find)[0]


TOOLS = {
    "case": Tool(
        make_case,
        "Argue that a name (`q`) has to do with a theme (`about`), such as Kowalski and iron. "
        "Gives a short speech to read aloud, made of independent points, with its strength from 0 "
        "to 1. The first tool to try when a player has a name and a wish.",
    ),
    "dossier": Tool(
        find_dossier,
        "A survey of one name or word: its origin, anagrams, consonants, Hebrew spelling, numbers, "
        "verses and metaphors, a few of each. Use it to explore, then the other tools for depth.",
        reads_added_texts=True,
    ),
    "anagrams": Tool(
        find_anagrams,
        "Exact anagrams of a name or phrase, the most readable first. `about` steers them toward a "
        "theme, and `include` demands a word.",
    ),
    "skeletons": Tool(
        find_skeletons,
        "Words with the same consonants as `q`, whatever their vowels, in English, Hebrew and "
        "other languages, with their meanings. `q` is a word, or consonants such as R-K-T.",
    ),
    "gematria": Tool(
        find_gematria,
        "The number of a word or phrase in every cipher, with the sums. Takes English, Hebrew, "
        "Greek, or Hebrew typed in Latin letters. `gematria_matches` finds what shares the number.",
    ),
    "gematria_matches": Tool(
        find_gematria_matches,
        "Words, phrases or Bible verses that are worth a number (`value`), or worth the same as a "
        "text (`q`), with their meanings. `about` steers them toward a theme.",
    ),
    "origins": Tool(
        find_origins,
        "What each name or word in `q` first meant, in which language, and how sure that is.",
    ),
    "passages": Tool(
        find_passages,
        "Bible verses, Talmud stories and the user's added texts that fit a situation told in "
        "plain words, such as 'an accent gives away a spy'. Also finds a phrase or a reference.",
        reads_added_texts=True,
    ),
    "metaphors": Tool(
        find_metaphors,
        "What a thing or a scene can stand for, and what else stands for the same, with reasons.",
    ),
    "connect": Tool(
        find_chains,
        "Chains of correspondences from one word or name to another, each step with its proof. "
        "`via` checks a player's own chain, and says which hop has no link.",
    ),
    "ritual": Tool(
        plan_ritual,
        "Plan a placebomantic ritual for a target and an effect: a rite to perform, a DC for the "
        "GM to consider, which of the things at hand serve best and why, and what else to find.",
    ),
    "vanishing": Tool(
        find_destinations,
        "Where the Vanishing Name would take its speaker: to another situation of the same shape. "
        "`q` says what is happening now, in plain verbs.",
    ),
    "unsong_odds": Tool(
        find_odds,
        "The exact chance that an Unsong check of exploding d10s meets a DC. Without `dc`, the "
        "chance at each DC. `dice` is a count, or notation such as 4d10+d4.",
    ),
    "unsong_rolls": Tool(
        roll_check,
        "Roll an Unsong check with fair dice, and show every die. `dice` is a count, or notation "
        "such as 4d10+d4. Nothing is stored, and each call is a new roll.",
    ),
}


def input_schema(tool: Tool) -> dict[str, Any]:
    schema = fields_of(tool.query)
    return {key: schema[key] for key in ("type", "properties", "required") if key in schema}


def answer(name: str, arguments: dict[str, Any], data: Path) -> str:
    """Run a tool. As in the API, an unknown parameter is ignored, and the reply says so."""
    if name not in TOOLS:
        raise unknown("tool", name, TOOLS)
    tool = TOOLS[name]
    notes = unknown_parameters(arguments, parameters_of(tool.query))
    try:
        query = tool.query.model_validate(_values(tool.query, arguments))
    except ValidationError as error:
        raise InputError(" ".join([describe(error), *notes])) from None
    result = tool.find(query, data) if tool.reads_added_texts else tool.find(query)
    load_renderers()
    text = brief(chain([Notes(*notes)], render(result)), MAX_REPLY_CHARACTERS)
    return text.replace(LEFT_TO_RIGHT_MARK, "")


def _values(model: type[BaseModel], arguments: dict[str, Any]) -> dict[str, Any]:
    """Null takes the default, and one text will do for a list, as in a URL."""
    values = {}
    for key, field in zip(parameters_of(model), model.model_fields.values(), strict=True):
        if (value := arguments.get(key)) is not None:
            values[key] = [value] if isinstance(value, str) and is_list(field.annotation) else value
    return values
