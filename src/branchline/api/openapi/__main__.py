"""Prints the OpenAPI schema, from which the browser client's types are generated."""

import json

from branchline.api.app import Api

print(json.dumps(Api().openapi(), indent=1))
