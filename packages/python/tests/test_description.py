"""Holds the client's types and calls against the server's OpenAPI description."""

import re
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import httpx
import pytest

from attache import calls, types

PLAIN = {str: "string", int: "integer", float: "number", bool: "boolean", NoneType: "null"}
SETTINGS = {
    "name": "n",
    "target": "openai",
    "options": {"ocr": "off"},
    "webhook_url": "w",
    "metadata": {},
}
CALLS = [
    calls.parse(b""),
    calls.prepare({}),
    calls.submit([], **SETTINGS),
    calls.ask({}, "Why?", model="m", **SETTINGS),
    calls.list_batches(),
    calls.read_questions("Why?"),
    calls.questions("ID"),
    calls.review("ID", "CELL"),
    calls.remove_review("ID", "CELL"),
    calls.sent_calls("ID", "CELL"),
    calls.table("ID", "a.csv"),
    *(
        getattr(calls, name)("ID")
        for name in ["get", "results", "export", "estimate", "run", "cancel", "retry", "delete"]
    ),
]


@pytest.fixture(scope="module")
def description(url):
    return httpx.get(f"{url}/openapi.json").json()


def either(shapes):
    flat = [one for shape in shapes for one in (shape if isinstance(shape, list) else [shape])]
    return sorted(flat, key=repr) if len(flat) > 1 else flat[0]


def shape_of_type(hint):
    origin = get_origin(hint)
    if is_typeddict(hint):
        fields = sorted(get_type_hints(hint).items())
        return {(name, name in hint.__required_keys__): shape_of_type(of) for name, of in fields}
    if origin in (Union, UnionType):
        return either(map(shape_of_type, get_args(hint)))
    if origin is Literal:
        return either(f"'{value}'" for value in get_args(hint))
    if origin is list:
        return ("list", shape_of_type(get_args(hint)[0]))
    return "any" if hint is Any else {} if origin is dict else PLAIN[hint]


def shape_of_schema(schema, components):
    def shape(inner):
        return shape_of_schema(inner, components)

    if "$ref" in schema:
        return shape(components[schema["$ref"].split("/")[-1]])
    if alternatives := schema.get("anyOf", schema.get("oneOf")):
        return either(map(shape, alternatives))
    values = schema.get("enum", [schema["const"]] if "const" in schema else [])
    # New error codes may come, so the client takes any.
    if values and "internal_error" not in values:
        return either(f"'{value}'" for value in values)
    match schema.get("type", "any"):
        case "object":
            required, fields = schema.get("required", []), schema.get("properties", {})
            return {(name, name in required): shape(fields[name]) for name in sorted(fields)}
        case "array":
            return ("list", shape(schema["items"]))
        case kind:
            return either([kind])


@pytest.mark.parametrize(
    "name",
    [
        *["Options", "Target", "ParsedFile", "PreparedRequest", "BatchList", "BatchResult"],
        *["BatchExport", "Estimate", "Answer", "PlainAnswer"],
        *["BatchQuestions", "QuestionList", "ReviewChange", "SentCalls"],
    ],
)
def test_a_type_has_the_described_fields(description, name):
    components = description["components"]["schemas"]
    assert shape_of_type(getattr(types, name)) == shape_of_schema(components[name], components)


def test_a_file_has_the_described_fields(description):
    described = set(description["components"]["schemas"]["ParseRequest"]["properties"])
    assert set(get_type_hints(types.ParseFields)) == described - {"file_url", "file_data"}


@pytest.mark.parametrize("call", CALLS, ids=lambda call: f"{call.method} {call.path}")
def test_a_call_is_described(description, call):
    path = description["paths"][re.sub(r"\bID\b", "{id}", call.path).replace("CELL", "{custom_id}")]
    parameters = [*path.get("parameters", []), *path[call.method.lower()].get("parameters", [])]
    assert {*call.query, *call.headers} <= {each.get("name") for each in parameters}
