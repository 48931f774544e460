"""Every call shows an example, which is also where Schemathesis starts."""

from testkit.server import contract


def has_example(schema):
    if "examples" in schema:
        return True
    if "$ref" in schema:
        return has_example(contract.openapi()["components"]["schemas"][schema["$ref"].rpartition("/")[2]])
    parts = [schema["items"]] if "items" in schema else schema.get("anyOf")
    return any(map(has_example, parts or schema.get("properties", {}).values()))


def test_every_body_and_answer_of_the_api_has_an_example():
    lacking = [
        f"{method} {path}"
        for path, operations in contract.openapi()["paths"].items()
        for method, operation in operations.items()
        for message in (operation.get("requestBody", {}), *operation["responses"].values())
        for content in message.get("content", {}).values()
        if path.startswith("/api/") and not has_example(content["schema"])
    ]
    assert lacking == []
