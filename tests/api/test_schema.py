"""The OpenAPI schema itself."""

import jsonschema_rs
import pytest

from testkit.server import contract


def examples(schema):
    if isinstance(schema, dict):
        yield from ((example, schema) for example in schema.get("examples", ()))
        schema = [part for name, part in schema.items() if name != "examples"]
    if isinstance(schema, list):
        for part in schema:
            yield from examples(part)


def test_the_server_serves_the_schema_that_tests_hold_it_to(api):
    assert api.http.get("/openapi.json").json() == contract.openapi()


def test_every_example_fits_its_schema():
    found = list(examples(contract.openapi()))
    assert len(found) > 30
    for example, schema in found:
        contract.check(example, schema)


def test_every_call_is_described_and_its_errors_are_problems():
    for operations in contract.openapi()["paths"].values():
        for operation in operations.values():
            assert operation["description"]
            for status, response in operation["responses"].items():
                if int(status) >= 400:
                    assert response["content"] == {contract.PROBLEM: {"schema": contract.named("Problem")}}


@pytest.mark.parametrize(
    "frame",
    [{"type": "heartbeat"}, {"type": "heartbeat", "version": 1, "more": 1}, {"type": "snapshot", "view": {}}],
)
def test_a_frame_that_strays_from_the_schema_would_be_noticed(frame):
    with pytest.raises(jsonschema_rs.ValidationError):
        contract.check(frame, contract.named("ServerFrame"))
