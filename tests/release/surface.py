"""All that a program may rely on, a line each: names, arguments, flags, routes, stored fields."""

import inspect
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import typer
from pydantic import BaseModel

import icrp_bridge
import lmvlm
from lmvlm.cli import app
from tests.loopback import Server
from tests.polygraph.serving import Polygraph


def _names(package):
    for name in package.__all__:
        thing, where = getattr(package, name), f"{package.__name__}.{name}"
        yield where
        if inspect.isclass(thing):
            yield from (f"{where} is {b.__name__}" for b in thing.__mro__ if b.__name__ in _ERRORS)
        if inspect.isclass(thing) and issubclass(thing, BaseModel):
            yield from _fields(where, thing.model_json_schema())
            own = set(dir(thing)) - set(dir(BaseModel))
            yield from (f"{where}.{each}" for each in sorted(own) if each[0] != "_")
        elif inspect.isfunction(thing) or hasattr(thing, "__dataclass_fields__"):
            yield from _arguments(where, thing)
            yield from (f"{where}.{each}" for each in vars(thing) if each[0] != "_")


_ERRORS = ("LmvlmError", "CallFailed")


def _arguments(where, function):
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        if each.kind is each.POSITIONAL_OR_KEYWORD:
            yield f"{where}({place}: {each.name})"
        if each.kind is not each.VAR_KEYWORD:
            default = "" if each.default is each.empty else f"={each.default!r}"
            yield f"{where}({each.name}{default})"


def _fields(where, schema, root=None):
    """By path, so that a nested class may change its name."""
    root = root or schema
    if reference := schema.get("$ref"):
        schema = root
        for step in reference.split("/")[1:]:
            schema = schema[step]
    yield from (f"{where} may be {value}" for value in schema.get("enum", []))
    for inner in (*schema.get("anyOf", []), *map(schema.get, ("items", "additionalProperties"))):
        if isinstance(inner, dict):
            yield from _fields(where, inner, root)
    for name, field in schema.get("properties", {}).items():
        yield f"{where}.{name}"
        yield from _fields(f"{where}.{name}", field, root)


def _flags(where, command):
    yield where
    for each in command.params:
        default = "" if each.default in (None, False) else f" = {each.default}"
        yield from (f"{where} {flag}{'...' * each.multiple}{default}" for flag in each.opts)
    for name, inner in getattr(command, "commands", {}).items():
        yield from _flags(f"{where} {name}", inner)


def _routes():
    with Server() as server, Polygraph(server.model) as polygraph:
        api = polygraph.http.get("/openapi.json").json()
    for path, methods in api["paths"].items():
        for method, route in methods.items():
            yield (where := f"{method.upper()} {path}")
            for side, body in (
                ("in", route.get("requestBody")),
                ("out", route["responses"]["200"]),
            ):
                if body:
                    schema = body["content"]["application/json"]["schema"]
                    yield from _fields(f"{where} {side}", schema, api)


def _keys(where, value):
    for each in value if isinstance(value, list) else [value]:
        for name, inner in each.items() if isinstance(each, dict) else ():
            yield f"{where}.{name}"
            yield from _keys(f"{where}.{name}", inner)


def stored_fields(folder):
    """The fields and columns that a run folder holds."""
    for path in Path(folder).glob("*.json*"):
        text = path.read_text("utf-8")
        for document in text.splitlines() if path.suffix == ".jsonl" else [text]:
            yield from _keys(path.name, json.loads(document))
    for path in Path(folder).glob("*.sqlite"):
        with closing(sqlite3.connect(path)) as db:
            query = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
            yield from (f"{path.name}.{table}.{column}" for table, column in db.execute(query))


def lines():
    command = typer.main.get_command(app)
    return sorted({*_names(lmvlm), *_names(icrp_bridge), *_flags("lmvlm", command), *_routes()})
