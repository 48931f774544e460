"""The Prometheus metrics. They are read from the source, since a server shows some only with a broker."""

import ast
from collections.abc import Iterator

from tools.reference import source
from tools.reference.markdown import join, table

_ROUTE = "api/routes/monitoring.py"
_KINDS = {
    "InfoMetricFamily": ("_info", "info"),
    "CounterMetricFamily": ("_total", "counter"),
    "Histogram": ("", "histogram"),
}
"""For each class of prometheus_client, the suffix that it adds to a name, and its type."""


def page() -> str:
    return join(
        "# Metrics",
        "[`/metrics`](../hosts/hosting.md#monitoring) gives these. On Linux it adds `process_*`: CPU, "
        "memory and open files. None counts requests or commits, which would show who has passed in a "
        "response window.",
        table(("Metric", "Type", "Is"), sorted([*_named_in_full(), *_listed_in_the_route()])),
    )


def _named_in_full() -> Iterator[tuple[str, str, str]]:
    for module in source.modules().values():
        for node in ast.walk(module):
            match node:
                case ast.Call(args=[ast.Constant(str(name)), ast.Constant(str(meaning)), *_]):
                    if source.callee(node) in _KINDS:
                        suffix, kind = _KINDS[source.callee(node)]
                        yield f"`{name}{suffix}`", kind, meaning


def _listed_in_the_route() -> Iterator[tuple[str, str, str]]:
    """The route has tuples of name, meaning and value. It yields the gauges, and loops over the counters."""
    nodes = list(ast.walk(source.modules()[_ROUTE]))
    yielded = [node.value for node in nodes if isinstance(node, ast.Yield)]
    for node in nodes:
        match node:
            case ast.Tuple([ast.Constant(str(name)), ast.Constant(str(meaning)), _]):
                suffix, kind = ("", "gauge") if node in yielded else ("_total", "counter")
                yield f"`branchline_{name}{suffix}`", kind, meaning
