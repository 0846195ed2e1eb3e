"""What other programs rely on, one promise a line, against the committed `promises.txt`.

After adding to the API, the commands or a package's `__all__`, record it with

    python -m tests.test_promises
"""

import ast
import importlib
import inspect
import json
import re
import tempfile
import textwrap
from pathlib import Path

import click
import pytest

from web.app import create_app
from yetzirah.cli import main

ROOT = Path(__file__).parents[1]
SNAPSHOT = Path(__file__).with_name("promises.txt")
LIBRARIES = ("wordlists", "kabbalah", "rules", "gametable")
_BOUNDS = ("minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems", "default")


def shape(schema):
    """A JSON Schema in a few words, without its prose."""
    if "$ref" in schema:
        words = schema["$ref"].rpartition("/")[2]
    elif choices := schema.get("anyOf") or schema.get("oneOf"):
        words = " | ".join(map(shape, choices))
    elif "enum" in schema or "const" in schema:
        words = " | ".join(map(json.dumps, schema.get("enum") or [schema["const"]]))
    elif "items" in schema:
        words = f"[{shape(schema['items'])}]"
    elif isinstance(schema.get("additionalProperties"), dict):
        words = f"{{{shape(schema['additionalProperties'])}}}"
    else:
        words = schema.get("type", "any")
    bounds = [f"{key}={json.dumps(schema[key])[:60]}" for key in _BOUNDS if key in schema]
    return " ".join([words, *bounds])


def http_promises(document):
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            route = f"{method.upper()} {path}"
            needed = sorted(each["name"] for each in operation["parameters"] if each["required"])
            token = " token" if operation["security"] else ""
            yield f"{route} is {operation['operationId']}({', '.join(needed)}){token}"
            for each in operation["parameters"]:
                if each["in"] == "query":
                    yield f"{route} ?{each['name']}: {shape(each['schema'])}"
            parts = {"takes": operation.get("requestBody", {}), **operation["responses"]}
            for name, part in parts.items():
                for kind, content in part.get("content", {}).items():
                    yield f"{route} {name} {kind} {shape(content['schema'])}"
                    yield from field_promises(f"{route} {name}", content["schema"])
    for name, schema in document["components"]["schemas"].items():
        yield f"json {name}: {shape(schema)} ({', '.join(sorted(schema.get('required', ())))})"
        yield from field_promises(f"json {name}", schema)


def field_promises(owner, schema):
    for name, field in schema.get("properties", {}).items():
        yield f"{owner}.{name}: {shape(field)}"


def command_promises(command=main, name="yetzirah"):
    arguments = [
        ("{}" if each.required else "[{}]").format(each.human_readable_name)
        + "..." * (each.nargs < 0)
        for each in command.params
        if isinstance(each, click.Argument)
    ]
    yield " ".join(["$", name, *arguments])
    for option in command.params:
        if isinstance(option, click.Option):
            takes = "" if option.is_flag else " VALUE" + "..." * option.multiple
            for flag in (*option.opts, *option.secondary_opts):
                yield f"$ {name} {flag}{takes}{' (required)' * option.required}"
    if isinstance(command, click.Group):
        context = click.Context(command)
        for word in command.list_commands(context):
            yield from command_promises(command.get_command(context, word), f"{name} {word}")


def python_promises():
    """The public names are those in an `__all__`. Signatures are read as they are written."""
    for path in (path for library in LIBRARIES for path in (ROOT / library).rglob("*.py")):
        if re.search("^__all__", path.read_text(encoding="utf-8"), re.MULTILINE):
            name = ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
            module = importlib.import_module(name)
            for public in module.__all__:
                yield from name_promises(f"py {name}.{public}", getattr(module, public))


def name_promises(name, value):
    if inspect.isclass(value):
        yield name
        # A member's latest definition is the one that counts.
        members = {}
        for ancestor in reversed(value.__mro__):
            if ancestor.__module__.partition(".")[0] in LIBRARIES:
                members |= dict(filter(None, map(member, syntax_of(ancestor).body)))
        yield from (f"{name}.{key}{rest}" for key, rest in members.items() if is_public(key))
    elif inspect.isfunction(function := inspect.unwrap(value)):
        yield name + signature(syntax_of(function))
    else:
        yield name


def is_public(name):
    return name == "__init__" or not (name.startswith("_") or name == "model_config")


def syntax_of(value):
    return ast.parse(textwrap.dedent(inspect.getsource(value))).body[0]


def signature(node):
    return f"({ast.unparse(node.args)}) -> {ast.unparse(node.returns)}"


def member(node):
    match node:
        case ast.FunctionDef(name=name):
            return name, signature(node)
        case ast.AnnAssign(target=ast.Name(id=name)):
            return name, f": {ast.unparse(node.annotation)}"
        case ast.Assign(targets=[ast.Name(id=name)]):
            return name, ""
    return None


def promises():
    with tempfile.TemporaryDirectory() as folder:
        document = create_app(Path(folder)).test_client().get("/api/v1/openapi.json").json
    return {*http_promises(document), *command_promises(), *python_promises()}


@pytest.fixture(scope="module")
def today():
    return promises()


@pytest.fixture(scope="module")
def recorded():
    return set(SNAPSHOT.read_text(encoding="utf-8").splitlines())


def test_no_promise_is_removed_or_changed(today, recorded):
    broken = "\n".join(sorted(recorded - today))
    assert not broken, f"Other programs may rely on these:\n{broken}"


def test_every_promise_is_recorded(today, recorded):
    new = "\n".join(sorted(today - recorded))
    assert not new, f"Record these with `python -m tests.test_promises`:\n{new}"


def test_a_newly_required_input_counts_as_a_change(client):
    document = client.get("/api/v1/openapi.json").json
    before = set(http_promises(document))
    added = {"name": "new", "in": "query", "required": False, "schema": {}}
    document["paths"]["/api/v1/anagrams"]["get"]["parameters"].append(added)
    assert before < set(http_promises(document))
    added["required"] = True
    assert before - set(http_promises(document)) == {"GET /api/v1/anagrams is find_anagrams(q)"}


_CHOICES = re.compile(r'"[^"]*"(?: \| "[^"]*")+|(?<=Literal\[)[^\]]*')
_UPPER_LIMIT = re.compile(r"(?:maximum|maxLength|maxItems)=(\d+)")


def is_widened(before, after):
    """Whether a promise differs only by more choices, by higher limits or by taking text too."""
    if after.replace(" | string", "", 1) == before:
        return True
    frames = {_UPPER_LIMIT.sub("", _CHOICES.sub("", each)) for each in (before, after)}
    choices = zip(_CHOICES.findall(before), _CHOICES.findall(after), strict=False)
    limits = zip(_UPPER_LIMIT.findall(before), _UPPER_LIMIT.findall(after), strict=False)
    return (
        len(frames) == 1
        and all(set(re.split(r" \| |, ", a)) <= set(re.split(r" \| |, ", b)) for a, b in choices)
        and all(int(old) <= int(new) for old, new in limits)
    )


def test_only_more_choices_and_higher_limits_count_as_widening():
    before = '?off: ["a" | "b"] maxItems=30'
    assert is_widened(before, '?off: ["a" | "c" | "b"] maxItems=40')
    assert not is_widened(before, '?off: ["a" | "c"] maxItems=40')
    assert not is_widened(before, '?off: ["a" | "b"] maxItems=20')
    assert not is_widened(before, '?on: ["a" | "b"] maxItems=30')


def record():
    today = promises()
    gone = set(SNAPSHOT.read_text(encoding="utf-8").splitlines()) - today
    broken = {old for old in gone if not any(is_widened(old, new) for new in today)}
    # A broken promise stays on record, so that the test goes on failing.
    lines = "".join(f"{line}\n" for line in sorted(today | broken))
    SNAPSHOT.write_text(lines, encoding="utf-8", newline="\n")
    print(*(f"Broken: {line}" for line in sorted(broken)), sep="\n")


if __name__ == "__main__":
    record()
