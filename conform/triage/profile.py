"""What a smallest case says about its cause, without what is accidental to the case."""

import hashlib
import re
from collections.abc import Collection, Sequence
from functools import cached_property

from conform.case import Call, Index, Mask
from conform.results import Finding, Symptom, Trigger
from conform.strategies.synonyms import SUBSCRIPT_FOR
from conform.triage.features import PROBES, role, strongest
from conform.triage.words import ROUGHLY

WITH_ANY_KEY = {"the key has an array", "the key has an integer", "the integer is a 0-D tensor"}
"""Oddities too common to tie two failures together."""
EMPTINESS = {"nothing is selected", "x is empty"}
"""Oddities on which every piece of code can stumble in a way of its own."""
_OUT_OF_THE_WAY = re.compile("is negative|before the beginning|past the end")
"""Oddities that a line or two of code must put right, before any kernel is chosen."""
LIMITS = ("the rank is at least", "an axis is as long as")
CRUXES = (
    ("the value is a view of x", "the key has an Ellipsis"),
    ("the array is a Python list",),
    ("the key has an Ellipsis", "the key has an array"),
    *((limit,) for limit in LIMITS),
    *((f"{what} needs more than",) for what in ("a step", "a bound", "an integer")),
    ("the value is a view of x",),
)
"""Oddities that one piece of code deals with. A failure that needs several is put down to the first."""
COMMON_SETTINGS = ("array", "derivative to", "value", "x", "other", "spelling")
"""Settings that every case of an op has at one value or another."""
COMMON_PROBES = (PROBES["view"], PROBES["reverse"])
"""Needed only in order to see that kind of symptom."""
FAMILIES = {
    **dict.fromkeys(("transposed", "stepped"), "strided"),
    **dict.fromkeys(("zeros", "ties"), "equal"),
    **dict.fromkeys(("extreme", "precise", "subnormal"), "demanding"),
    **dict.fromkeys(("nan", "inf", "negative zero"), "special"),
}
"""Values of a setting that tend to be two routes to one defect."""


class Profile:
    def __init__(
        self, call: Call, symptom: Symptom, trigger: Trigger, trace: Sequence[str] = (), rough: bool = False
    ) -> None:
        self.op, self.symptom, self.trigger = call.op, symptom, trigger
        self.rough = rough
        """Whether the target was too slow for every feature of the case to be varied."""
        self.backward = symptom.where in ("backward", "derivatives")
        self.frame = trace[0] if trace else ""
        self.needs = frozenset(trigger.needs) - {symptom.rule}
        self.telling = self.needs - WITH_ANY_KEY
        needed = {
            name: values[0]
            for name, values in trigger.settings.items()
            if "" not in values and name not in COMMON_SETTINGS and values[0] not in COMMON_PROBES
        }
        marks = {name: _mark(call, name, value) for name, value in needed.items()}
        self.marks = frozenset(filter(None, marks.values()))
        """The layouts, payloads and dtypes that it needs to be other than the plainest."""
        if any(name.startswith("payload") for name in needed):
            # A dtype is then needed only so that it can hold the payload.
            self.marks -= {"dtype"}
        # Second order runs the reverse pass first.
        self.marks = self.marks - {PROBES["second"]} or self.marks
        self.arguments = sorted(
            f"{name}={needed[name]}" for name in marks if not marks[name] or name in self.marks
        )
        """The dtypes, and the op's own options, with which the smallest case fails."""
        self.converts = "dtype" in trigger.settings and any(
            set(values) <= {"a scalar", "a list"} for values in trigger.settings.values()
        )
        """Whether it needs a Python number that is to become one of certain dtypes."""
        self.narrow = frozenset(filter(_OUT_OF_THE_WAY.search, self.telling))
        self.crux = crux_of(self.needs)
        self.subscript = call.get("key") is not None
        self.idiom = _idiom(call) if self.subscript else SUBSCRIPT_FOR.get(call.op)
        """The sort of subscript that says the same as the call, if there is one."""

    @staticmethod
    def of(finding: Finding) -> Profile:
        rough = finding.trigger.startswith(ROUGHLY)
        return Profile(finding.case.call, finding.symptom, finding.predicate, finding.native_trace, rough)

    @cached_property
    def digest(self) -> str:
        """Of the cause alone, so that it is the same whichever case led to it."""
        symptom = self.symptom
        facts = symptom.where, symptom.message, symptom.rule, strongest(self.needs), sorted(self.marks)
        return hashlib.sha256(repr((facts, self.arguments)).encode()).hexdigest()[:8]

    def overlaps(self, other: Profile) -> bool:
        """Whether some case can meet the settings of both."""
        theirs = other.trigger.settings
        return all(
            _families(values) & _families(theirs.get(name, values))
            for name, values in self.trigger.settings.items()
            if name not in ("probe", "value", "derivative to", "x", "other")
            and not name.startswith("payload")
            and (name != "spelling" or self.op == other.op)
            # What settles it is then the setting that both need, by whatever key they reach it.
            and (name != "array" or not self.marks)
        )


def crux_of(oddities: Collection[str]) -> str:
    met = (crux for crux in CRUXES if all(any(each.startswith(part) for each in oddities) for part in crux))
    return next(met, ("",))[0]


def _families(values: Sequence[str]) -> set[str]:
    return {FAMILIES.get(part, part) for value in values for part in value.split(" and ")}


def _mark(call: Call, name: str, value: str) -> str:
    setting, _, whose = name.partition(" of ")
    operand = next((each for each in call.operands() if role(each.name) == whose), None)
    value = FAMILIES.get(value, value)
    if setting == "layout":
        return f"{'positions' if isinstance(operand, Index | Mask) else whose}: {value}"
    if setting == "payload":
        return f"a {value} Python number" if value == "demanding" and operand and operand.python else value
    if setting == "probe":
        return value
    return name if name in ("dtype", "index dtype", "outputs used") else ""


def _idiom(call: Call) -> tuple[str, str]:
    sorts = {type(entry) for entry in call.get("key")}
    by = "indices" if Index in sorts else "a mask" if Mask in sorts else "slices"
    return "reads" if call.get("value") is None else "writes", by
