"""The server's log: lines for people, or JSON for programs. Neither holds a secret."""

import logging
import re
from datetime import UTC, datetime
from typing import Any

import orjson

FORMATS = ("text", "json")
LEVELS = ("debug", "info", "warning", "error")

# Our own messages hold none of these. A library's, or an exception's, might.
_SECRETS = (
    (re.compile(r"(?<=://)([^\s/:@]*):[^\s/]*@"), r"\1:…@"),
    (re.compile(r"(?<![0-9a-f])([0-9a-f]{6})[0-9a-f]{18,}"), r"\1…"),  # Ids, hashes and seeds.
    (re.compile(r"(?<![\w-])(?=[\w-]*[A-Z])[\w-]{43}(?![\w-])", re.ASCII), "[token]"),
    (re.compile(r"\b[0-9A-Z]{5}(-[0-9A-Z]{5}){3}\b"), "[code]"),
)
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")


def scrubbed(text: str) -> str:
    for secret, replacement in _SECRETS:
        text = secret.sub(replacement, text)
    return text


class TextLines(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")

    def formatMessage(self, record: logging.LogRecord) -> str:
        """On one line, so that no text in it can pass for another entry."""
        line = scrubbed(super().formatMessage(record).rstrip())
        return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], line)

    def formatException(self, ei: Any) -> str:
        return "\n".join(f"  {line}" for line in scrubbed(super().formatException(ei)).splitlines())


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage().rstrip(),
            **getattr(record, "details", {}),
        }
        if record.exc_info:
            entry["exception"] = self.formatException(record.exc_info)
        return orjson.dumps({name: _fit(value) for name, value in entry.items()}).decode()


def _fit(value: object) -> object:
    return scrubbed(value).encode(errors="replace").decode() if isinstance(value, str) else value


def announce(url: str, listening: str, database: str, new_database: bool) -> None:
    """The start is logged at any level."""
    logger = logging.getLogger("branchline.serve")
    logger.setLevel(logging.INFO)
    created = f". Created a new, empty database: {database}" if new_database else ""
    details = {"url": url, "listening": listening, "database": database, "new_database": new_database}
    logger.info("Branchline is running%s", created, extra={"details": {"event": "started", **details}})


def configure(log_format: str, level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines() if log_format == "json" else TextLines())
    # Libraries stay at warnings. Below that uvicorn prints frames, with a hello's token, and httpx
    # prints push endpoints.
    logging.basicConfig(handlers=[handler], level=logging.ERROR if level == "error" else logging.WARNING)
    logging.getLogger("branchline").setLevel(level.upper())
    logging.captureWarnings(True)
