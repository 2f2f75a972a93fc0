"""Which smallest cases are taken for one defect, and which are kept apart."""

import pytest

from conform.results import Symptom, Trigger
from conform.strategies import rebuild
from conform.triage.likeness import likest
from conform.triage.profile import Profile

WRONG = Symptom("value", "outputs")
GRADIENT = Symptom("gradient", "derivatives")
DEAD = Symptom("crash", "forward")
UNCHECKED = Symptom("accepts-invalid", "forward", rule="an index is out of range")
NEGATIVE, EMPTY, ARRAY = "an index is negative", "nothing is selected", "the key has an array"


def refusal(message):
    return Symptom("rejects-valid", "forward", message)


def shape(op, symptom, *needs, hints=(), frame=None, rough=False, **settings):
    settings = {name.replace("_", " "): (value,) for name, value in settings.items()}
    trigger = Trigger(needs, hints, settings)
    return Profile(rebuild(op, {}).call, symptom, trigger, [frame] if frame else (), rough)


ONE_CAUSE = {
    "one message in one op": (shape("take", refusal("no"), NEGATIVE), shape("take", refusal("no"), EMPTY)),
    "one message and reason in two ops": (
        shape("take", refusal("no"), EMPTY),
        shape("roll", refusal("no"), EMPTY),
    ),
    "one message in two ops that are made of the same calls": (
        shape("augmented_setitem", refusal("no"), layout_of_x="stepped"),
        shape("chain", refusal("no"), "a step writes after one that gives a view"),
    ),
    "one message in a chain and its step, with a rough trigger": (
        shape("chain", refusal("no"), "the rank is at least 7", rough=True),
        shape("getitem", refusal("no"), NEGATIVE),
    ),
    "an unchecked rule, whatever follows": (
        shape("take", UNCHECKED, UNCHECKED.rule),
        shape("take", Symptom("crash", "forward", rule=UNCHECKED.rule), UNCHECKED.rule, EMPTY),
    ),
    "an Ellipsis beside an array, read or written": (
        shape("getitem", refusal("a"), ARRAY, "the key has an Ellipsis", "the key has None"),
        shape("setitem", DEAD, ARRAY, "the key has an Ellipsis", "the key has a bool"),
    ),
    "a value that overlaps x, however it is written": (
        shape("setitem", WRONG, "the value is a view of x", ARRAY, "the key has an Ellipsis"),
        shape("index_put", WRONG, "the value is a view of x", ARRAY),
    ),
    "one layout, result or gradient": (
        shape("roll", WRONG, layout_of_x="transposed"),
        shape("roll", GRADIENT, layout_of_x="stepped"),
    ),
    "one payload in synonyms": (
        shape("where", WRONG, payload_of_x="nan"),
        shape("masked_fill", WRONG, payload_of_x="inf"),
    ),
    "one function dies on empty tensors": (
        shape("roll", DEAD, EMPTY, frame="lib: f"),
        shape("flip", DEAD, EMPTY, "x is empty", frame="lib: f"),
    ),
    "a case inside a narrow trigger": (shape("take", WRONG, NEGATIVE), shape("take", DEAD, NEGATIVE, EMPTY)),
}
TWO_CAUSES = {
    "two triggers": (shape("roll", WRONG, NEGATIVE), shape("roll", WRONG, "there are several axes")),
    "one trigger in two kernels": (shape("take", WRONG, NEGATIVE), shape("index_add", WRONG, NEGATIVE)),
    "two layouts": (
        shape("roll", WRONG, layout_of_x="transposed"),
        shape("roll", WRONG, layout_of_x="offset"),
    ),
    "two dtypes": (shape("roll", WRONG, dtype="int8"), shape("roll", WRONG, dtype="float16")),
    "two reductions": (
        shape("put_along_axis", GRADIENT, reduce="prod"),
        shape("put_along_axis", GRADIENT, reduce="max"),
    ),
    "two checks that refuse empty tensors": (
        shape("take", refusal("a"), EMPTY),
        shape("take", refusal("b"), EMPTY),
    ),
    "one message on the plainest call of unrelated ops": (
        shape("repeat_interleave", refusal("a bug")),
        shape("setitem", refusal("a bug"), ARRAY),
    ),
    "one message in a chain and its step, for two reasons": (
        shape("chain", refusal("no"), "the rank is at least 7"),
        shape("getitem", refusal("no"), NEGATIVE),
    ),
    "a huge step and a huge bound": (
        shape("getitem", WRONG, "a step needs more than 31 bits"),
        shape("getitem", WRONG, "a bound needs more than 31 bits"),
    ),
    "the plainest call and any other": (shape("roll", WRONG), shape("roll", GRADIENT, NEGATIVE)),
    "two functions die": (
        shape("roll", DEAD, EMPTY, frame="lib: f"),
        shape("flip", DEAD, EMPTY, frame="lib: g"),
    ),
}


@pytest.mark.parametrize("name", [*ONE_CAUSE, *TWO_CAUSES])
def test_likeness_is_as_expected_in_either_order(name):
    one, other = (ONE_CAUSE | TWO_CAUSES)[name]
    expected = "joined" if name in ONE_CAUSE else None
    assert likest(one, [(other, "joined")]) == likest(other, [(one, "joined")]) == expected


def test_the_strongest_reason_wins_over_the_first_candidate():
    failure = shape("take", refusal("no"), NEGATIVE, EMPTY)
    near, same_words = shape("take", WRONG, NEGATIVE), shape("take", refusal("no"), "x is 0-D")
    assert likest(failure, [(near, "near")]) == "near"
    assert likest(failure, [(near, "near"), (same_words, "words")]) == "words"
