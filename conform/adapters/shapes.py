"""Questions about a call that decide which of a framework's spellings can express it."""

from conform.case import Argument, Call, Data, Entry, Slice


def place_of(call: Call) -> int | None:
    """The call's axis counted from the front, if x has it."""
    axis, rank = call.get("axis"), len(call.get("x").shape)
    return axis % rank if isinstance(axis, int) and -rank <= axis < rank else None


def has_axis(call: Call) -> bool:
    return place_of(call) is not None


def no_axis(call: Call) -> bool:
    return call.get("axis") is None


def some_axis(call: Call) -> bool:
    return call.get("axis") is not None


def tensor_value(call: Call) -> bool:
    value = call.get("value")
    return not (isinstance(value, Data) and value.python)


def lanes_match(call: Call) -> bool:
    """Whether the index equals x on every other axis, where it is all one whether the two broadcast."""
    place, x, index = place_of(call), call.get("x").shape, call.get("index").shape
    return place is not None and (x[:place], x[place + 1 :], len(x)) == (
        index[:place],
        index[place + 1 :],
        len(index),
    )


def equal_pieces(call: Call) -> bool:
    """Whether `sizes` cuts the axis into pieces of one size."""
    place, sizes = place_of(call), call.get("sizes")
    return place is not None and len(set(sizes)) == 1 and 0 < sum(sizes) == call.get("x").shape[place]


def slices(call: Call) -> tuple[Slice, ...] | None:
    """The slice of each axis of x, if the call's bounds are plain ints on distinct axes that x has."""
    axes, rank = call.get("axes"), len(call.get("x").shape)
    lists = [call.get("starts"), call.get("ends"), call.get("steps") or (1,) * len(axes)]
    plain = all(isinstance(ns, tuple) and len(ns) == len(axes) and isinstance(ns[0], int) for ns in lists)
    if not plain or not all(-rank <= axis < rank for axis in axes):
        return None
    by_place = {axis % rank: Slice(*bounds) for axis, *bounds in zip(axes, *lists)}
    return (
        tuple(by_place.get(place, Slice()) for place in range(rank)) if len(by_place) == len(axes) else None
    )


def key_on_axis(call: Call, entry: Entry) -> dict[str, Argument]:
    """The field `key`, which applies `entry` to the call's axis."""
    return {"key": (*[Slice()] * (place_of(call) or 0), entry)}


def divides(call: Call) -> bool:
    """Whether `chunks` cuts the axis into pieces of one size."""
    place = place_of(call)
    return place is not None and call.get("x").shape[place] % max(call.get("chunks"), 1) == 0


def cuts(call: Call) -> bool:
    """Whether `sizes` is valid, and so can be written as the positions of the cuts."""
    place, sizes = place_of(call), call.get("sizes")
    return place is not None and min(sizes) >= 0 and sum(sizes) == call.get("x").shape[place]


def paired_shifts(call: Call) -> bool:
    """NumPy's roll broadcasts shifts against axes, so it has no rule for lists of different lengths."""
    shift, axis = (len(n) if isinstance(n, tuple) else 1 for n in (call.get("shift"), call.get("axis")))
    return shift == axis


def has_points(call: Call) -> bool:
    return call.get("index").shape[-1:] not in ((), (0,))


def fills_mask(call: Call) -> bool:
    """NumPy's place repeats a value that is too short, and counts the mask's elements, not its axes."""
    mask = call.get("mask")
    return bool(mask.shape == call.get("x").shape and call.get("value").size >= mask.array().sum())
