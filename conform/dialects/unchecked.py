"""What a call means to a framework that has a use for an index that is out of range."""

from collections.abc import Callable
from functools import reduce

import numpy as np
from msgspec.structs import replace

from conform.case import Call, Data, Variant
from conform.dtypes import DTYPES, Array
from conform.kernels.plan import Composed, Gather, Indexed, Input, Masked, Node, Scatter, Selection, Strided
from conform.reference import Meaning
from conform.reference.calls import _plan
from conform.reference.rules import Invalid, Rules

Amendment = Callable[[Call, Variant], Meaning | None]


class _Clamping(Rules):
    """Wraps a negative index once, clamps it, and notes whether it was in range."""

    def __init__(self, reads_clamped: bool) -> None:
        super().__init__()
        self.reads_clamped = reads_clamped
        """If so the usual rule holds for an empty axis, which has nothing to clamp to."""
        self.in_range: list[Array] = []

    def position(self, position: int, size: int) -> int:
        return int(self.positions(np.array(position), size, moved=1))

    def positions(self, index: Array, size: int, moved: int) -> Array:
        self.in_range.append(np.asarray((-size <= index) & (index < size)))
        clamped = np.asarray(np.clip(index, -size, size - 1)) if size else index
        return super().positions(clamped, size, moved if size or self.reads_clamped else 0)

    def kept(self, selection: Selection) -> Masked:
        """The elements of the selection that are named by indices that are all in range."""
        kept = reduce(np.logical_and, self.in_range)
        after = len(selection.rest.shape) - selection.axis if isinstance(selection, Indexed) else 0
        mask = np.broadcast_to(np.reshape(kept, kept.shape + (1,) * after), selection.shape)
        return Masked(Strided.whole(selection.shape), mask)


def _amended(call: Call, amend: Callable[[Node, _Clamping], Node] | None, *extra: Data) -> Meaning | None:
    rules, x = _Clamping(reads_clamped=not amend), call.get("x")
    try:
        # The steps of a chain are all valid.
        plan = None if call.get("calls") else _plan(rules, call, Input(x.name, x.shape))
    except Invalid:
        return None
    if plan is None or all(each.all() for each in rules.in_range):
        return None
    assert isinstance(plan.outputs, tuple)
    meaning = Meaning(call)
    outputs = (amend(plan.outputs[0], rules),) if amend else plan.outputs
    meaning.plan = replace(plan, outputs=outputs, latitude=tuple(rules.latitude))
    meaning.broken, meaning.unspecified, meaning.data = "", False, (*meaning.data, *extra)
    return meaning


def make_unspecified(call: Call, _: Variant) -> Meaning | None:
    """Allow any result or exception for a call whose only violation is an index out of range."""
    if not _amended(call, None):
        return None
    meaning = Meaning(call)
    meaning.unspecified = True
    return meaning if meaning.broken else None


def dropped(call: Call, _: Variant) -> Meaning | None:
    def amend(write: Node, rules: _Clamping) -> Node:
        assert isinstance(write, Scatter)
        kept = rules.kept(write.selection)
        return replace(write, selection=Composed(write.selection, kept), value=Gather(write.value, kept))

    return _amended(call, amend)


def filled(literal_of: Callable[[np.dtype], str]) -> Amendment:
    """A read out of range gives the element that `literal_of` names for the dtype."""

    def amend(read: Node, rules: _Clamping) -> Node:
        assert isinstance(read, Gather)
        kept, fill = (
            rules.kept(read.selection),
            Gather(Input("fill", ()), Strided.whole(()).broadcast(read.shape)),
        )
        return Scatter(fill, kept, Gather(read.source, Composed(read.selection, kept)))

    def amendment(call: Call, variant: Variant) -> Meaning | None:
        literal = literal_of(DTYPES[variant.dtype].carrier)
        return _amended(call, amend, Data("fill", (), python=True, given=(literal,)))

    return amendment
