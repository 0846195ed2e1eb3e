"""From a request to a query: a URL's parameters, the same way for pages and the API, or a body."""

from typing import TypeVar

from flask import request
from pydantic import BaseModel, ValidationError
from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import RequestEntityTooLarge

from gametable.parameters import did_you_mean, parameters_of
from kabbalah.signature import bare_type, is_list
from rules.files import MAX_VALUES
from wordlists.errors import InputError
from wordlists.validation import describe

Q = TypeVar("Q", bound=BaseModel)


def parse_query(model: type[Q], parameters: MultiDict[str, str]) -> Q:
    """A blank parameter takes its default, as forms send one for every empty field.

    The last of a repeated parameter wins, which lets a checkbox override its hidden twin.
    """
    values: dict[str, object] = {}
    for name, field in model.model_fields.items():
        key = field.alias or name
        given = [value for value in parameters.getlist(key) if value.strip()]
        if given:
            values[key] = given if is_list(field.annotation) else given[-1]
        elif key in parameters and field.is_required() and bare_type(field.annotation) is str:
            values[key] = ""  # the search has a better message for this than "required"
    return model.model_validate(values)


def parse_body(model: type[Q]) -> Q:
    """The request's JSON, whatever its Content-Type says. No body at all takes every default.

    An unknown key is refused, since to ignore a misspelt `secret` would give a roll away.
    """
    content = request.get_data()
    if content.count(b",") > MAX_VALUES:
        raise RequestEntityTooLarge(f"The request holds more than {MAX_VALUES:,} values.")
    try:
        return model.model_validate_json(content or "{}")
    except ValidationError as error:
        strays = [each["loc"] for each in error.errors() if each["type"] == "extra_forbidden"]
        if not strays:
            raise
        meant = (did_you_mean(str(key), parameters_of(model)) for key, *rest in strays if not rest)
        said = describe(error).replace("Extra inputs are not permitted", "unknown key")
        raise InputError(said + next(filter(None, meant), "")) from None
