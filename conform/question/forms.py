"""The forms that an op's arguments take. They are read off its edge cases, so a new op needs no line here."""

from collections import defaultdict
from functools import cache

from conform.case import Call, Data, Dots, Index, Mask, Operand, Slice, View
from conform.errors import ConformError
from conform.strategies import grid

EDGES = 400
WORDS: dict[type, str] = {
    bool: "a bool",
    int: "an integer",
    str: "a string",
    type(None): "None",
    Data: "a tensor",
    Index: "an index",
    Mask: "a mask",
    View: "a view of x",
    Slice: "a slice",
    Dots: "an Ellipsis",
    Call: "a call",
}
NUMBER, NUMBERS = "a Python number", "a Python list"


def _forms(argument: object) -> set[str]:
    if isinstance(argument, tuple):
        return {f"a list with {form}" for item in argument for form in _forms(item)} or {"an empty list"}
    if isinstance(argument, Operand) and argument.python:
        return {NUMBERS if argument.shape else NUMBER}
    return {WORDS[type(argument)]}


@cache
def forms_of(op: str) -> dict[str, set[str]]:
    """By argument, in words."""
    forms: dict[str, set[str]] = defaultdict(set)
    for structure in grid(op, EDGES):
        for name, argument in structure.call.args:
            forms[name] |= _forms(argument)
    return dict(forms)


def vet_forms(call: Call) -> None:
    """A framework that refuses any other form would be blamed for refusing a valid call."""
    allowed = forms_of(call.op)
    if sorted(allowed) != sorted(name for name, _ in call.args):
        raise ConformError(f"{call.op} takes the arguments {', '.join(allowed)}.")
    for name, argument in call.args:
        # A key may hold any entry, and a chain's steps are vetted as calls of their own.
        if isinstance(argument, tuple) and name in ("key", "calls"):
            fitting = all(isinstance(item, Call) == (name == "calls") for item in argument)
            if fitting and (argument or name == "key"):
                continue
        if wrong := sorted(_forms(argument) - allowed[name]):
            raise ConformError(
                f"In {call.op}, {name} cannot be {wrong[0]}. It can be {' or '.join(sorted(allowed[name]))}."
            )
