"""The composite action and the preview, which the core derives from single steps."""

import pytest

from branchline.rules import age_of_steam as aos
from testkit.age_of_steam.positions import PASS, asking, opening, play, route

START = asking(opening(), 0, "build")
STEPS = route("A", (1, -4), (2, -4), (3, -4), "B")


def composite(steps):
    return {"type": "steps", "steps": steps}


def test_a_composite_action_is_its_steps_without_their_drafts():
    state, events = aos.apply(START, 0, composite(STEPS))
    assert state == play(START, *STEPS)
    assert [event["type"] for event in events] == ["route_built"]
    assert [event["type"] for event in aos.apply(START, 0, composite(STEPS[:3]))[1]] == ["draft_changed"]


@pytest.mark.parametrize(
    ("steps", "code", "index"),
    [
        ([*STEPS[:3], STEPS[-1]], "not_an_end", 3),
        ([*STEPS, PASS], "too_many_steps", 6),
        ([STEPS[0], composite(STEPS[1:])], "malformed_action", 1),
        ([], "malformed_action", None),
        ([PASS] * 201, "malformed_action", None),
    ],
)
def test_a_refusal_names_its_step(steps, code, index):
    with pytest.raises(aos.RuleError) as refused:
        aos.apply(START, 0, composite(steps))
    assert (refused.value.code, refused.value.params.get("step")) == (code, index)


def test_a_preview_has_the_next_steps_and_the_cost_so_far():
    preview = aos.preview(START, 0, STEPS[:3])
    assert (preview["complete"], preview["view"]["route"]["cost"]) == (False, 6)
    assert preview["legal"] == aos.legal(play(START, *STEPS[:3]), 0).all()
    whole = aos.preview(START, 0, STEPS)
    assert (whole["complete"], whole["legal"], whole["view"]["players"][0]["cash"]) == (True, [], 90)


def test_a_preview_shows_nothing_of_a_step_that_reveals():
    broke = asking(opening().with_player(1, cash=0).with_player(2, cash=0), 0, "move")
    last = play(broke, *[PASS] * 5)
    assert aos.preview(last, last.seat, [PASS]) == {"legal": [], "complete": True, "view": None}
