"""The dialects that more than one framework has. Each framework gives its own source for them."""

from collections.abc import Callable
from itertools import dropwhile, takewhile

from conform.case import Call, Dots, Entry, Index, Mask, Slice, Variant, View, integers
from conform.dialects.dialect import Dialect

SUBSCRIPTS = ("getitem", "setitem", "augmented_setitem")


def _key_name(call: Call) -> str:
    return "indices" if call.get("key") is None else "key"


def _entries(call: Call) -> tuple[Entry, ...]:
    key: tuple[Entry, ...] = call.get(_key_name(call)) or ()
    return key


def _with_each_index(call: Call, change: Callable[[Index], Entry]) -> Call:
    key = [change(e) if isinstance(e, Index) and not e.python else e for e in _entries(call)]
    return call.replace(**{_key_name(call): tuple(key)})


def _has_index(call: Call) -> bool:
    return any(isinstance(entry, Index) and not entry.python for entry in _entries(call))


def value_overlaps(call: Call) -> bool:
    return isinstance(call.get("value"), View)


def is_basic(key: tuple[Entry, ...]) -> bool:
    return not any(isinstance(entry, Index | Mask) for entry in key)


def only_advanced_by_bools(call: Call) -> bool:
    shapes = [(type(e), e.shape) for e in _entries(call) if isinstance(e, Index | Mask)]
    return (Mask, ()) in shapes and not any(shape for _, shape in shapes)


def positive_steps(source: str, error: str) -> Dialect:
    def steps_back(call: Call) -> bool:
        steps = [entry.step or 1 for entry in _entries(call) if isinstance(entry, Slice)]
        return min(1, *steps, *integers(call.get("steps")), call.get("step") or 1) < 0

    ops = (*SUBSCRIPTS, "strided_slice", "slice_scatter")
    return Dialect("a step must be positive", source, ops, steps_back, raises=error)


def non_negative_indices(source: str, error: str, *ops: str, versions: str = "") -> Dialect:
    """Return the dialect in which `ops` reject a negative `index` with an error that matches `error`."""

    def has_negative_index(call: Call) -> bool:
        return min(call.get("index").values, default=0) < 0

    return Dialect("an index must not be negative", source, ops, has_negative_index, error, versions=versions)


def no_list_values(source: str, error: str) -> Dialect:
    def is_list(call: Call) -> bool:
        return not value_overlaps(call) and call.get("value").python and call.get("value").shape != ()

    return Dialect("a list cannot be assigned", source, ("setitem",), is_list, raises=error)


def lists_as_tuples(source: str) -> Dialect:
    def is_short_nested_list(call: Call) -> bool:
        only = _entries(call)[0] if len(_entries(call)) == 1 else None
        return isinstance(only, Index | Mask) and only.python and len(only.shape) > 1 and only.shape[0] < 32

    def rows(call: Call, _: Variant) -> Call:
        (nested,) = call.get("key")
        key = [
            type(nested)(f"{nested.name}_row{place}", row.shape, True, tuple(row.ravel().tolist()))
            for place, row in enumerate(nested.array())
        ]
        return call.replace(key=tuple(key))

    name = "a key that is a list of fewer than 32 lists is read as a tuple of them"
    return Dialect(name, source, SUBSCRIPTS, is_short_nested_list, means=rows)


def small_ints_as_masks(source: str, *dtypes: str) -> Dialect:
    def masks(call: Call, variant: Variant) -> Call:
        def as_mask(index: Index) -> Entry:
            # Only uint8 stands for a bool when it is 0-D.
            if not index.shape and variant.index_dtype != "uint8":
                return index
            return Mask(index.name, index.shape, values=tuple((index.array() != 0).ravel().tolist()))

        return _with_each_index(call, as_mask) if variant.index_dtype in dtypes else call

    name = f"an index of {' or '.join(dtypes)} is a mask"
    return Dialect(name, source, (*SUBSCRIPTS, "index_put"), _has_index, means=masks)


def scalar_tensors_as_ints(source: str) -> Dialect:
    def ints(call: Call, _: Variant) -> Call:
        return _with_each_index(call, lambda index: index if index.shape else index.values[0])

    return Dialect(
        "a 0-D index is an integer, and so gives a view", source, SUBSCRIPTS, _has_index, means=ints
    )


def basic_entries_first(source: str) -> Dialect:
    def mixes(call: Call) -> bool:
        key = _entries(call)
        scalars = [e for e in key if isinstance(e, int | Dots) or (isinstance(e, Index) and not e.shape)]
        return len(key) > 2 and bool(scalars) and any(isinstance(entry, Index | Mask) for entry in key)

    name = "integers and an empty Ellipsis are applied before arrays, and do not move their axes"
    return Dialect(name, source, SUBSCRIPTS, mixes, means=lambda call, _: call.replace(basic_first=True))


def lenient_squeeze(source: str) -> Dialect:
    def only_size_1(call: Call, _: Variant) -> Call:
        axes, shape = integers(call.get("axis")), call.get("x").shape
        if not all(-len(shape) <= n < len(shape) for n in axes) or len({n % len(shape) for n in axes}) < len(
            axes
        ):
            return call
        kept = [axis for axis in axes if shape[axis] == 1]
        return call if kept == axes else call.replace(axis=tuple(kept))

    return Dialect(
        "squeeze leaves an axis alone if its size is not 1", source, ("squeeze",), means=only_size_1
    )


def no_views(source: str) -> Dialect:
    def writes(step: Call) -> bool:
        return step.op in SUBSCRIPTS[1:]

    def writes_to_a_result(chain: Call) -> bool:
        return any(map(writes, dropwhile(writes, chain.steps())))

    def copied(chain: Call, _: Variant) -> Call:
        to_x = tuple(takewhile(writes, chain.steps()))
        copy = Call.of("roll", x=chain.get("x"), shift=0, axis=None)
        return chain.replace(calls=(*to_x, copy, *chain.steps()[len(to_x) :]))

    name = "no result is a view, so a write to one never reaches x"
    return Dialect(name, source, ("chain",), writes_to_a_result, means=copied)
