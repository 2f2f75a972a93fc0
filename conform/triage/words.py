"""A trigger in words."""

import re
from collections.abc import Sequence

from conform.triage.features import PROBES, strongest
from conform.triage.triggers import Survey

PLAINEST = {
    "dtype": "float32",
    "index dtype": "int64",
    "layout": "contiguous",
    "payload": "tagged",
    "outputs used": "all",
}
ARGUMENTS = ("x", "other", "reduce", "include_self", "accumulate", "overwrite", "broadcast", "as_tuple")
"""Settings that read best by their bare names."""
NOUNS = {"a mask": "a mask", "of integers": "an index array"}
EFFECTS = ("writes", "copies", "gives a view")
IMPLIED: dict[str, tuple[str, ...]] = {
    f"a step {later} after one that {sooner}": (
        f"a step {later}",
        f"a step {sooner}",
        "there are 2 or more steps",
    )
    for later in EFFECTS
    for sooner in EFFECTS
} | {
    "x is empty": ("nothing is selected", "an empty axis is indexed"),
    "value is 0-D": ("the value has one element", "the value has lower rank"),
    "the value has one element": ("the value has lower rank",),
    "the array has several axes": ("the rank is at least 2",),
    "the index has several axes": ("the rank is at least 2",),
    "the mask has several axes": ("the rank is at least 2",),
    "the key is ()": ("the selection is 0-D",),
    "an axis is repeated": ("there are several axes", "axes are given as a list"),
    "there are several axes": ("axes are given as a list",),
    "an axis of a 0-D tensor is named": ("x is 0-D", "the index is 0-D", "value is 0-D"),
    "an integer needs more than 31 bits": ("shift is more than 1",),
    "a step needs more than 31 bits": ("a step skips elements", "step is more than 1"),
    "the key has two Ellipses": ("the key has an Ellipsis",),
    "the key has several Nones": ("the key has None",),
    "the key has several arrays": ("the key has an array",),
    "arrays are separated in the key": ("the key has several arrays",),
    "an array follows a `:`": ("the key has an array", "the rank is at least 2"),
    "the key has a bool": ("the key has an array",),
    "the integer is a 0-D tensor": ("the key has an integer",),
    "a step is negative": ("the key has a slice",),
    "a step skips elements": ("the key has a slice",),
    "a start is before the beginning": ("a start is negative", "the key has a slice"),
    "a stop is before the beginning": ("a stop is negative", "the key has a slice"),
}
"""What goes without saying beside each feature."""
ROUGHLY = "when"
"""How a trigger starts if not all its features were shown to be needed."""


def in_words(survey: Survey) -> str:
    trigger, passing, thorough = survey
    features = strongest(trigger.needs) + strongest(
        set(trigger.hints) - _outranked(trigger.needs, trigger.hints)
    )
    silent = {implied for words in features for implied in IMPLIED.get(words, ())}
    if any(words.startswith("an axis is as long") for words in features):
        silent |= {words for words in features if words.endswith(("positions", "several elements"))}
    conditions = [words for words in features if words not in silent]
    for name, failing in trigger.settings.items():
        if name == "array" and len(failing) == 1 and failing[0] in NOUNS:
            conditions = [_with_noun(words, NOUNS[failing[0]]) for words in conditions]
        elif passing.get(name):
            conditions += _setting(name, failing, passing[name])
    when = f"only when {_listed(conditions, 'and')}" if conditions else "on the plainest call"
    if not thorough:
        return when.replace("only when", ROUGHLY)
    return when + ("" if "dtype" in trigger.settings else "; any dtype")


def _with_noun(words: str, noun: str) -> str:
    return re.sub(
        "an array|array", lambda found: noun if found[0] == "an array" else noun.partition(" ")[2], words
    )


def _outranked(needs: Sequence[str], hints: Sequence[str]) -> set[str]:
    return set(hints) - set(strongest([*needs, *hints]))


def _setting(name: str, failing: Sequence[str], passing: Sequence[str]) -> list[str]:
    if name == "probe":
        modes = [value for value in failing if value not in ("", PROBES["view"])]
        if "" in failing:
            return ["no derivative is taken"]
        # Second order runs the reverse pass first, so beside it that says nothing more.
        return [f"the derivative is taken in {modes[0]}"] if modes else []
    if name == "derivative to":
        alone = [value for value in failing if " and " not in value]
        if not alone:
            return [f"both {failing[0]} require a gradient"]
        return [f"{'only ' * (len(failing) == 1)}{alone[0]} requires a gradient"]
    plain = PLAINEST.get(name.partition(" of ")[0], "absent")
    shorter = 0 < len(passing) < len(failing) - 1
    values, negation = (passing, "not ") if shorter and not name.startswith("payload") else (failing, "")
    listed = negation + _listed(
        [value or plain for value in values if value != "hostile" or len(values) == 1], "or"
    )
    subject = name.partition(" of ")[2] or (name if name in ARGUMENTS else "")
    if name.startswith("payload"):
        return [
            f"{subject} holds {listed} values".replace("zeros values", "zeros").replace("ties values", "ties")
        ]
    return [f"{subject} is {listed}" if subject else f"the {name} is {listed}".replace("used is", "used are")]


def _listed(items: Sequence[str], conjunction: str) -> str:
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else items[0]
