"""The strategy for chains: each step comes from its own op's strategy, fed the shape of the last result."""

from math import prod

from conform.case import Call, Data, Shape, View
from conform.reference import Meaning
from conform.strategies.choices import Choices
from conform.strategies.parts import BUILDERS, Arguments, builds

STEPS = {
    "getitem": 10,
    "setitem": 9,
    "select": 2,
    "narrow": 2,
    "unsqueeze": 1,
    "squeeze": 1,
    "diagonal": 1.5,
    "unfold": 0.7,
    "flip": 1,
    "roll": 0.7,
    "index_select": 1,
    "masked_fill": 0.7,
    "masked_select": 0.5,
}
MOST_ELEMENTS = 2000


def call_of(op: str, choices: Choices, shape: Shape) -> Call:
    arguments = BUILDERS[op](choices, shape)
    if "x" not in arguments and "shape" not in arguments:
        arguments = {"x": Data("x", shape), **arguments}
    return Call.of(op, **arguments)


@builds("chain", work=3)
def chain(choices: Choices, shape: Shape) -> Arguments:
    length = choices.pick("length", (2, 3, 4), (6, 3, 1))
    # A broken rule is the business of the op that has it.
    choices.flawed = True
    steps: list[Call] = []
    current, may_write = shape, True
    for choices.step in range(1, length + 1):
        op = choices.pick("op", tuple(STEPS), tuple(STEPS.values()))
        call = call_of(op, choices, current)
        meaning = Meaning(call)
        plan = meaning.plan
        fits = not meaning.broken and not plan.latitude and call.get("x").shape == current
        if not fits or prod(meaning.shapes[0]) > MOST_ELEMENTS:
            continue
        # A write has one right outcome only if it is settled where it lands, and it lands once.
        if plan.writes and (not may_write or meaning.wiring.contested):
            continue
        if plan.aliasing != "copy":
            source = meaning.wiring.source
            may_write &= plan.aliasing == "view" and len(set(source.tolist())) == source.size
        steps.append(call)
        current = meaning.shapes[0]
    choices.step = 0
    return {"calls": tuple(steps) or (Call.of("unsqueeze", x=Data("x", shape), axis=0),)}


MADE_OF = {
    "chain": tuple(STEPS),
    "augmented_setitem": ("getitem", "setitem"),
    "scatter_nd": ("scatter_nd_add",),
}
"""The ops whose defects show in another op too."""


def parts_of(meaning: Meaning) -> tuple[Call, ...]:
    """The calls that a call is made of, each able to run alone."""
    call = meaning.call
    if call.op == "augmented_setitem":
        read = Call.of("getitem", x=call.get("x"), key=call.get("key"))
        total = call.get("value") if meaning.broken else Data("value", meaning.selected or ())
        return read, Call("setitem", (*read.args, ("value", total))), Call("setitem", call.args)
    if call.op == "scatter_nd":
        zeros = Data("x", call.get("shape"))
        return (Call.of("scatter_nd_add", x=zeros, index=call.get("index"), value=call.get("value")),)
    steps = call.get("calls") or ()
    reads = [step for step in steps if isinstance(step.get("value"), View)]
    return (*steps, *(Call.of("getitem", x=step.get("x"), key=step.get("value").key) for step in reads))
