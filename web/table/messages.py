"""A refusal in words for a player, who sees a form and not the fields of a request."""

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from web.problems import explain

_PROBLEMS_SHOWN = 3
_LABELS = {
    "dc": "DC",
    "destiny_dc": "Destiny DC",
    "control_dc": "DC to control a Name",
    "xp": "experience",
    "faces": "real dice",
    "first": "character who begins",
    "start": "word on the board",
    "subject": "thing that you have",
    "assist": "helper’s dice",
    "resist": "resister’s dice",
    "dice": "number of dice",
}
_SENTENCES = {
    "missing": "Fill in the {field}.",
    "string_too_short": "Fill in the {field}.",
    "string_too_long": "The {field} can have at most {max_length:,} characters.",
    "too_short": "Choose at least one of the {field}.",
    "too_long": "There can be at most {max_length:,} {field}.",
    "greater_than": "The {field} must be more than {gt:g}.",
    "greater_than_equal": "The {field} must be at least {ge:,.0f}.",
    "less_than": "The {field} must be less than {lt:,.0f}.",
    "less_than_equal": "The {field} can be at most {le:,.0f}.",
    "int_parsing": "The {field} must be a whole number.",
    "int_from_float": "The {field} must be a whole number.",
    "float_parsing": "The {field} must be a number.",
    "finite_number": "The {field} must be a number.",
}


def for_player(error: Exception) -> tuple[str, int]:
    """The message and the HTTP status."""
    message, status = explain(error)
    if isinstance(error, ValidationError):
        sentences = dict.fromkeys(map(_sentence, error.errors()))
        message = " ".join(list(sentences)[:_PROBLEMS_SHOWN])
    return message, status


def _sentence(problem: ErrorDetails) -> str:
    names = [part for part in problem["loc"] if isinstance(part, str) and part.isidentifier()]
    name = names[-1] if names else "form"
    field = _LABELS.get(name, name.replace("_", " "))
    if problem["type"] != "value_error":
        sentence = _SENTENCES.get(problem["type"], "Choose the {field} from those offered.")
        return sentence.format(field=field, **problem.get("ctx", {}))
    cause = problem["msg"].removeprefix("Value error, ")
    if cause == "cannot be blank":
        return f"Fill in the {field}."
    return f"The {field} {cause}." if cause.startswith(("must", "cannot")) else cause
