"""Lower a plan, or its transpose, to steps. Strided and masked selections stay symbolic."""

from collections.abc import Mapping, Sequence
from math import prod

import numpy as np

from conform.case import Shape
from conform.dtypes import Array
from conform.kernels.plan import (
    Composed,
    Coordinates,
    Gather,
    Indexed,
    Input,
    Masked,
    Node,
    Scatter,
    Selection,
    Strided,
    Zeros,
)
from conform.kernels.repeating import Repeating
from conform.kernels.steps import Axes, Put, Route, Rows, Step, Take, Tiled, merged, size_of
from conform.kernels.wiring import offsets

LINEAR = ("assign", "increment", "sum")
"""The combines whose derivative is the transposed plan, whatever the elements are."""


def tiled(pattern: Array, shape: Shape, stretched: Shape | None = None) -> Step:
    """A pattern repeated to fill `shape`, and then broadcast to `stretched`."""
    step = Tiled(pattern.tobytes(), pattern.dtype.name, prod(shape))
    return step if stretched is None else _taken(step, step.size, Strided.whole(shape).broadcast(stretched))


def lowered(node: Node, inputs: Mapping[str, Step], dtype: str) -> Step:
    if isinstance(node, Input):
        return inputs[node.name]
    if isinstance(node, Zeros):
        return Tiled(b"", dtype, prod(node.shape))
    if isinstance(node, Gather):
        return _taken(lowered(node.source, inputs, dtype), prod(node.source.shape), node.selection)
    base, value = lowered(node.base, inputs, dtype), lowered(node.value, inputs, dtype)
    return Put(base, _written(node.selection), value, node.combine, node.include_self)


def coordinates(wanted: Coordinates, source: Step, found: int) -> list[tuple[Shape, Step]]:
    """The outputs of a plan that lists the `found` nonzero elements of a source."""
    rank, rows = len(wanted.source.shape), Rows(source, wanted.source.shape, found)
    if not wanted.per_axis:
        return [((found, rank), rows)]
    columns = [_taken(rows, found * rank, Strided(axis, (found,), (rank,))) for axis in range(rank)]
    return [((found, *wanted.trailing), column) for column in columns]


def transposed(outputs: Sequence[Node], cotangents: Sequence[Node], wrt: Input) -> Node:
    """The gradient to one input, as a plan of its own. Every combine must be linear.

    Of several assignments to one element, each is treated as if it had won.
    """
    total: Node = Zeros(wrt.shape)
    for output, cotangent in zip(outputs, cotangents):
        total = _pulled(output, cotangent, wrt.name, total)
    return total


def _pulled(node: Node, cotangent: Node, name: str, total: Node) -> Node:
    """`total`, plus what the cotangent of a node gives the input `name`."""
    if isinstance(node, Input) and node.name == name:
        return cotangent if isinstance(total, Zeros) else _added(total, Strided.whole(node.shape), cotangent)
    if isinstance(node, Gather):
        source, selection = node.source, node.selection
        if isinstance(selection, Composed):
            return _pulled(Gather(Gather(source, selection.outer), selection.inner), cotangent, name, total)
        if _is_all(selection, prod(source.shape)):
            return _pulled(source, Gather(cotangent, Strided.whole(source.shape)), name, total)
        if isinstance(source, Input) and source.name == name:
            return _added(total, selection, cotangent)
        return _pulled(source, _added(Zeros(source.shape), selection, cotangent), name, total)
    if isinstance(node, Scatter):
        assert node.combine in LINEAR
        total = _pulled(node.value, Gather(cotangent, node.selection), name, total)
        if node.combine == "assign" or not node.include_self:
            cotangent = Scatter(cotangent, node.selection, Zeros(node.selection.shape))
        return _pulled(node.base, cotangent, name, total)
    return total


def _added(total: Node, selection: Selection, terms: Node) -> Node:
    return Scatter(total, selection, terms, "sum")


def _axes(view: Strided, part: slice = slice(None)) -> Axes:
    return merged(zip(view.shape[part], view.strides[part]))


def _is_all(selection: Selection, size: int) -> bool:
    """Whether it takes all `size` elements in their order."""
    return isinstance(selection, Strided) and (selection.offset, _axes(selection)) == (0, merged([(size, 1)]))


def _taken(source: Step, size: int, selection: Selection) -> Step:
    if isinstance(selection, Composed):
        return _taken(_taken(source, size, selection.outer), prod(selection.outer.shape), selection.inner)
    return source if _is_all(selection, size) else Take(source, _route(selection))


def _route(selection: Strided | Indexed | Masked) -> Route:
    if isinstance(selection, Strided):
        return Route(selection.offset, _axes(selection))
    rest, axis = selection.rest, selection.axis
    route = Route(rest.offset, _axes(rest, slice(axis)), after=_axes(rest, slice(axis, None)))
    if isinstance(selection, Indexed):
        block = np.asarray(selection.block, np.int64)
        return route._replace(picks=block.size, table=tiled(block, block.shape))
    mask = selection.mask
    if isinstance(mask, Repeating) and mask.pattern:
        step = tiled(np.array(mask.pattern), mask.own, mask.shape)
    else:
        step = tiled(np.asarray(mask), mask.shape)
    offset, over = rest.offset + selection.over.offset, _axes(selection.over)
    return route._replace(offset=offset, picks=selection.shape[axis], mask=step, over=over)


def _written(selection: Selection) -> Route:
    """A route on which only a table repeats an element, so that a kernel can find the writes that meet."""
    route = None if isinstance(selection, Composed) else _route(selection)
    if not route or (
        size_of(route.over) and route.size and _overlaps((*route.before, *route.over, *route.after))
    ):
        route = _route(Indexed(Strided(0, (), ()), _listed(selection)))
    if route.table is None:
        return route
    table = np.sort(np.frombuffer(route.table.pattern, np.int64))
    return route._replace(distinct=not (table[1:] == table[:-1]).any())


def _overlaps(axes: Axes) -> bool:
    """Whether two positions may have one offset: some stride does not clear all the smaller ones."""
    span = 0
    for size, stride in sorted(axes, key=lambda axis: abs(axis[1])):
        if abs(stride) <= span:
            return True
        span += (size - 1) * abs(stride)
    return False


def _listed(selection: Selection, places: Array | None = None) -> Array:
    """The offsets of a selection, or of some of its places without the cost of all the others."""
    if isinstance(selection, Composed):
        return _listed(selection.outer, _listed(selection.inner, places))
    if places is None or not isinstance(selection, Strided):
        return offsets(selection) if places is None else offsets(selection).take(places)
    found = np.full(places.size, selection.offset)
    for size, stride in reversed(_axes(selection)) if places.size else ():
        places, position = np.divmod(places, size)
        found += position * stride
    return found
