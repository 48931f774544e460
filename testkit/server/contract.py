"""Holds answers and frames to the server's own OpenAPI schema."""

import json
import re
from functools import cache

from jsonschema_rs import Draft202012Validator

from branchline.api.app import Api

PROBLEM = "application/problem+json"


@cache
def openapi():
    return Api().openapi()


def _closed(schema):
    """Clients must allow for new fields, but we must not send one that the schema leaves out."""
    return {"additionalProperties": False, **schema} if "properties" in schema else schema


@cache
def _validator(schema):
    schemas = {name: _closed(schema) for name, schema in openapi()["components"]["schemas"].items()}
    return Draft202012Validator({**json.loads(schema), "components": {"schemas": schemas}})


def named(name):
    return {"$ref": f"#/components/schemas/{name}"}


def check(value, schema):
    _validator(json.dumps(schema)).validate(value)


def check_answer(response):
    request, media_type = response.request, response.headers.get("content-type", "").split(";")[0]
    if response.is_error:
        assert media_type == PROBLEM, response.text
        check(response.json(), named("Problem"))
        assert response.json()["status"] == response.status_code
    if operation := _operation(request.method, request.url.path):
        assert str(response.status_code) in operation["responses"], response.text
        if response.status_code == 204:
            assert not response.content
            return
        schema = operation["responses"][str(response.status_code)]["content"][media_type]["schema"]
        check(response.json() if media_type.endswith("json") else response.text, schema)


def _operation(method, path):
    return next((operations.get(method.lower()) for fits, operations in _paths() if fits(path)), None)


@cache
def _paths():
    return [
        (re.compile(re.sub(r"\{\w+\}", "[^/]+", template)).fullmatch, operations)
        for template, operations in openapi()["paths"].items()
    ]
