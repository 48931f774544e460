"""Sizes are measured in SQL, so the quota's tests run again on PostgreSQL."""

# ruff: noqa: F401, F403

from tests.scale.test_service_on_postgresql import ada, api, bob, server
from tests.server.people.test_uploaded_records import *
