"""From a call to its plan, and the op that composes plans."""

from collections.abc import Sequence
from math import prod
from typing import Any

from msgspec.structs import replace

from conform.case import Call, Data, Index, Mask, View
from conform.kernels.plan import Composed, Gather, Input, Node, Plan, Scatter, Selection, Strided
from conform.reference.keys import select
from conform.reference.rules import OPS, Rules, op


def plan(call: Call) -> Plan:
    """What a call means. Raises Invalid if the call must raise."""
    rules, x = Rules(), call.get("x")
    planned = _plan(rules, call, x and Input(x.name, x.shape))
    return replace(planned, latitude=tuple(rules.latitude)) if rules.latitude else planned


def _plan(rules: Rules, call: Call, x: Node | None) -> Plan:
    record = OPS[call.op]
    args = {name: _argument(rules, value, x) for name, value in call.args}
    if x is None:
        return record.plan(rules, **args)
    args["x"] = x
    if record.lifts and not x.shape and args["axis"] in (0, -1, (0,), (-1,)):
        return _lifted(rules, call.op, args)
    return record.plan(rules, **args)


def _argument(rules: Rules, value: Any, x: Node | None) -> Any:
    if isinstance(value, Data):
        return Input(value.name, value.shape)
    if isinstance(value, (Index, Mask)):
        return value.array()
    if isinstance(value, View):
        assert x is not None
        return Gather(x, select(rules, x.shape, _argument(rules, value.key, x)))
    if isinstance(value, tuple):
        return tuple([_argument(rules, item, x) for item in value])
    return value


def _lifted(rules: Rules, name: str, args: dict[str, Any]) -> Plan:
    """Axis 0 or -1 of a 0-D tensor is refused, or read as an axis of size 1 that the result may shed."""
    rules.may_refuse(True, "an axis of a 0-D tensor is named")
    for key, value in args.items():
        if getattr(value, "shape", None) == ():
            args[key] = Gather(value, Strided.whole((1,))) if isinstance(value, Node) else value.reshape(1)
    lifted = OPS[name].plan(rules, **args)
    assert isinstance(lifted.outputs, tuple)
    shape = lifted.outputs[0].shape
    return replace(
        lifted, other_shape=shape[1:] if shape and prod(shape[1:]) == prod(shape) else None, aliasing="either"
    )


@op("chain")
def chain(rules: Rules, x: Node, calls: Sequence[Call]) -> Plan:
    """Several ops in a row, each applied to the result of the last. A write reaches `x` if every step
    before it gave a view. The outputs are the last result and, if any step wrote, `x`; only `x`
    if the last step wrote to it.
    """
    # `result` is `window` of `root`, and `root` is x itself until some step copies.
    root = result = x
    window: Selection = Strided.whole(x.shape)
    shared, wrote, planned = True, False, Plan(())
    for step in calls:
        planned = _plan(rules, step, result)
        assert isinstance(planned.outputs, tuple)
        (output,) = planned.outputs
        if planned.writes and isinstance(output, Scatter):
            root = replace(output, base=root, selection=Composed(window, output.selection))
            x, result, wrote = root if shared else x, Gather(root, window), True
        elif planned.aliasing == "view" and isinstance(output, Gather):
            window = Composed(window, output.selection)
            result = Gather(root, window)
        else:
            root, result, window, shared = output, output, Strided.whole(output.shape), False
    if wrote:
        return Plan((x,) if shared and planned.writes else (result, x), writes=True)
    return Plan((result,), "view" if shared and 0 not in result.shape else "either")
