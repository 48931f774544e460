"""Our patches, applied by an independent implementation of RFC 6902."""

import json
from random import Random

import jsonpatch

from branchline.service.table.diff import diff

KEYS = ["a", "b", "", "0", "a/b", "~", "~1", "é"]
# No 0 or 1: Python holds them equal to the booleans, but no field of a view changes between the two kinds.
LEAVES = [None, True, False, 2, -3, 2.5, "", "a"]


def document(random, depth=3):
    kind = random.randrange(3) if depth else 0
    if kind == 0:
        return random.choice(LEAVES)
    parts = {key: document(random, depth - 1) for key in random.sample(KEYS, random.randrange(5))}
    return parts if kind == 1 else list(parts.values())


def edited(random, value):
    if random.random() < 0.15:
        return document(random)
    if isinstance(value, dict):
        kept = {key: edited(random, part) for key, part in value.items() if random.random() < 0.9}
        return kept | {key: document(random, 1) for key in random.sample(KEYS, random.randrange(2))}
    if isinstance(value, list):
        kept = [edited(random, part) for part in value if random.random() < 0.9]
        return kept + [document(random, 1) for _ in range(random.randrange(3))]
    return value


def test_a_patch_turns_any_document_into_any_other():
    random = Random(1)
    for _ in range(2000):
        old = {"view": document(random)}
        new = {"view": edited(random, old["view"])}
        patched = jsonpatch.apply_patch(old, diff(old, new))
        assert json.dumps(patched, sort_keys=True) == json.dumps(new, sort_keys=True)
        assert diff(new, patched) == []


def test_a_patch_holds_only_what_changed():
    old = {"deck": 9, "players": [{"routes": ["a"]}, {"routes": []}]}
    new = {"deck": 9, "players": [{"routes": ["a", "b"]}, {"routes": []}]}
    assert diff(old, new) == [{"op": "add", "path": "/players/0/routes/1", "value": "b"}]


def test_a_list_of_names_that_is_mostly_new_is_sent_whole():
    assert diff(["a", "b", "c"], ["z", "a", "b", "c"]) == [
        {"op": "replace", "path": "", "value": list("zabc")}
    ]
    assert diff(["a", "b", "c"], ["a", "b", "c", "z"]) == [{"op": "add", "path": "/3", "value": "z"}]
