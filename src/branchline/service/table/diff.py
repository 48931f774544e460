"""RFC 6902 patches between two views. `jsonpatch.make_patch` would cost more than the rest of a move."""

from collections.abc import Mapping
from operator import ne
from typing import Any

Operation = dict[str, Any]

_MISSING = object()


def diff(old: Any, new: Any) -> list[Operation]:
    ops: list[Operation] = []
    if old != new:
        _changed(old, new, "", ops)
    return ops


class Differ:
    """For several viewers of one move. A part that their views share, before and after, is compared once."""

    def __init__(self) -> None:
        self._parts: dict[str, tuple[Any, Any, list[Operation]]] = {}

    def diff(self, old: Mapping[str, Any], new: Mapping[str, Any]) -> list[Operation]:
        if old.keys() != new.keys():
            return diff(old, new)
        ops: list[Operation] = []
        for key, after in new.items():
            if (before := old[key]) is not after:
                known = self._parts.get(key)
                if known is None or known[0] is not before or known[1] is not after:
                    known = self._parts[key] = before, after, []
                    if before != after:
                        _changed(before, after, _step("", key), known[2])
                ops += known[2]
        return ops


def _changed(old: Any, new: Any, path: str, ops: list[Operation]) -> None:
    if type(new) is dict and type(old) is dict:
        added = 0
        for key, value in new.items():
            if (before := old.get(key, _MISSING)) == value:
                continue
            if before is _MISSING:
                added += 1
                ops.append({"op": "add", "path": _step(path, key), "value": value})
            else:
                _changed(before, value, _step(path, key), ops)
        if len(old) + added > len(new):
            ops += [{"op": "remove", "path": _step(path, key)} for key in old if key not in new]
    elif type(new) is list and type(old) is list and 0 < len(old) <= len(new) and not _mostly_new(old, new):
        for index, before in enumerate(old):
            if before != new[index]:
                _changed(before, new[index], f"{path}/{index}", ops)
        for index in range(len(old), len(new)):
            ops.append({"op": "add", "path": f"{path}/{index}", "value": new[index]})
    else:
        ops.append({"op": "replace", "path": path, "value": new})


def _mostly_new(old: list[Any], new: list[Any]) -> bool:
    """An operation takes the bytes of about three names, so such a list is shorter sent whole."""
    if type(new[0]) is not str:
        return False
    changes = sum(map(ne, old, new)) + len(new) - len(old)
    return changes > 1 and 3 * changes > len(new)


def _step(path: str, key: str) -> str:
    if "/" in key or "~" in key:
        key = key.replace("~", "~0").replace("/", "~1")
    return f"{path}/{key}"
