"""Sizes are measured in SQL, so the quota's tests run again on PostgreSQL."""

# ruff: noqa: F401, F403

from tests.service.records.test_uploaded_records import *
from tests.service.test_on_postgresql import server
