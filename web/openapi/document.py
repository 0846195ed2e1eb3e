"""Writing the OpenAPI document from the routes' models and docstrings."""

import tomllib
from collections.abc import Iterator, Sequence
from http import HTTPStatus
from pathlib import Path
from typing import Any

from gametable.plaintext.chat import MAX_CHAT_CHARACTERS
from gametable.schemas import Schema, fields_of
from web.openapi.operation import UNKNOWN_FIELD, Operation
from web.openapi.schemas import Use, components
from web.problems import PROBLEM_TYPE, Problem

_URL_TOO_LONG = {"description": "The URL is too long for the web server or a proxy. Not JSON."}
_CHAT_TEXT = {"type": "string", "maxLength": MAX_CHAT_CHARACTERS}


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(name).read_text(encoding="utf-8"))


def example_requests() -> dict[str, dict[str, Any]]:
    """For `stateless` routes and for a table of each game: an example by operation id."""
    return _read("examples.toml")


def write_document(operations: Sequence[Operation], version: str) -> Schema:
    prose = _read("prose.toml")
    examples = {
        operation: example
        for group in reversed(example_requests().values())
        for operation, example in group.items()
    }
    references, schemas = components([(Problem, "serialization"), *_uses(operations)])
    paths: dict[str, Schema] = {}
    for operation in operations:
        described = _describe(operation, references, examples.get(operation.id, {}), prose)
        paths.setdefault(operation.path, {})[operation.method.lower()] = described
        for reply in operation.replies.values():
            if operation.tells_in_body and not isinstance(reply, dict):
                name = references[reply, "serialization"]["$ref"].rpartition("/")[2]
                schemas[name].setdefault("properties", {})[UNKNOWN_FIELD] = prose[UNKNOWN_FIELD]
    tags = dict.fromkeys([*prose["tags"], *(operation.tag for operation in operations)])
    return {
        "openapi": "3.1.0",
        "info": prose["info"] | {"version": version},
        # Relative to the document, so that it holds behind a proxy too.
        "servers": [{"url": "../.."}],
        "tags": [
            {"name": tag, "description": prose["tags"].get(tag, "")}
            for tag in tags
            if any(operation.tag == tag for operation in operations)
        ],
        "paths": paths,
        "components": {
            "schemas": schemas,
            "responses": {
                status: _refusal(int(status), references[Problem, "serialization"], **words)
                for status, words in prose["refusals"].items()
            },
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"} | prose["token"]},
        },
    }


def _uses(operations: Sequence[Operation]) -> Iterator[Use]:
    for operation in operations:
        if "body" in operation.inputs:
            yield operation.inputs["body"], "validation"
        for reply in operation.replies.values():
            if not isinstance(reply, dict):
                yield reply, "serialization"


def _describe(
    operation: Operation, references: dict[Use, Schema], example: Schema, prose: Schema
) -> Schema:
    responses: Schema = {
        str(status): reply
        if isinstance(reply, dict)
        else {
            "description": HTTPStatus(status).phrase,
            "content": {"application/json": {"schema": references[reply, "serialization"]}},
        }
        for status, reply in operation.replies.items()
    }
    if "format" in operation.inputs:
        responses["200"]["content"]["text/plain"] = {"schema": _CHAT_TEXT}
    for status in operation.refusals:
        responses[str(status)] = {"$ref": f"#/components/responses/{status}"}
    if "query" in operation.inputs:
        responses |= dict.fromkeys(("414", "431"), _URL_TOO_LONG)
    described: Schema = {
        "operationId": operation.id,
        "tags": [operation.tag],
        "summary": operation.summary,
        "description": f"{operation.summary}\n\n{operation.details}".strip(),
        "parameters": list(_parameters(operation, example, prose["parameters"])),
        "responses": responses,
        "security": operation.security,
    }
    if model := operation.inputs.get("body"):
        content = {"schema": references[model, "validation"], "example": example}
        required = any(field.is_required() for field in model.model_fields.values())
        described["requestBody"] = {"required": required, "content": {"application/json": content}}
    elif model := operation.inputs.get("form"):
        content = {"schema": fields_of(model), "example": example}
        described["requestBody"] = {"required": True, "content": {"multipart/form-data": content}}
    return described


def _parameters(operation: Operation, example: Schema, usual: Schema) -> Iterator[Schema]:
    """Examples together make one good request, since a reference page fills them all in."""
    for part in ("path", "query", "format", "header"):
        if part not in operation.inputs:
            continue
        place, whole = part.replace("format", "query"), fields_of(operation.inputs[part])
        for name, schema in whole["properties"].items():
            required = name in whole.get("required", ())
            parameter = {"name": name, "in": place, "required": required, **usual.get(name, {})}
            if description := schema.pop("description", ""):
                parameter["description"] = description
            own_examples = schema.pop("examples", ())
            if place == "query" and name in example:
                parameter["example"] = example[name]
            elif required and own_examples:
                parameter["example"] = own_examples[0]
            elif own_examples and own_examples[0] not in ("", []):
                parameter["description"] += f" For example, `{_typed(own_examples[0])}`."
            yield parameter | {"schema": schema}


def _typed(example: object) -> str:
    return str(example[0] if isinstance(example, list) else example)


def _refusal(status: int, schema: Schema, description: str, detail: str) -> Schema:
    example = Problem(title=HTTPStatus(status).phrase, status=status, detail=detail)
    content = {PROBLEM_TYPE: {"schema": schema, "example": example.model_dump()}}
    wait = {"description": "Seconds to wait.", "required": True, "schema": {"type": "integer"}}
    headers = {"headers": {"Retry-After": wait}} if status in (429, 503) else {}
    return {"description": description, "content": content, **headers}
