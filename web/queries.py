"""From a request to a query: a URL's parameters, the same way for pages and the API, or a body."""

import json
from typing import TypeVar

from flask import g, request
from pydantic import BaseModel, ValidationError
from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import RequestEntityTooLarge

from gametable.parameters import did_you_mean, parameters_of, quoted
from kabbalah.signature import bare_type, is_list
from rules.files import MAX_VALUES
from wordlists.errors import InputError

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

    Most models refuse an unknown key, since to ignore a misspelt `secret` would give a roll away.
    """
    content = request.get_data()
    if content.count(b",") > MAX_VALUES:
        raise RequestEntityTooLarge(f"The request holds more than {MAX_VALUES:,} values.")
    try:
        parsed = model.model_validate_json(content or "{}")
    except ValidationError as error:
        for problem in error.errors():
            if problem["type"] == "extra_forbidden" and len(problem["loc"]) == 1:
                key = str(problem["loc"][0])
                meant = did_you_mean(key, parameters_of(model))
                raise InputError(f"The body has an unknown key, {quoted(key)}.{meant}") from None
        raise
    if content and model.model_config.get("extra") != "forbid":
        g.ignored_keys = [key for key in json.loads(content) if key not in parameters_of(model)]
    return parsed
