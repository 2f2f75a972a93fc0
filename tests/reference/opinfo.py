"""torch's OpInfo entries as Calls. Each translation takes the arguments of the torch function."""

from itertools import pairwise

import torch

from conform.case import Call, Data, Dots, Index, Mask, Slice

CATEGORIES = {
    "out=": "A Call has no output argument, so it cannot break the rules for one.",
    "mixed dtypes": "All data in a case has one dtype, so there is no promotion or mismatch.",
    "no tensor": "where of two Python scalars has no tensor to take its dtype from.",
    "argument type": "A mask that is not boolean, or a tensor or string for an int, has no place in a Call.",
    "max_norm": "embedding rescales the rows that it reads, which is arithmetic and not indexing.",
    "zero sections": "split takes the sizes of the pieces, and a count of 0 gives none to state.",
    "squeeze of a longer axis": "torch leaves an axis whose size is not 1; NumPy and the reference raise.",
}
"""Why a sample is not a Call, or why torch and the reference part ways on it."""


class Inexpressible(Exception):
    """The argument is a key of CATEGORIES."""


def argument(name, value):
    if torch.is_tensor(value):
        kind = Mask if value.dtype == torch.bool else Index
        return kind(name, tuple(value.shape), values=tuple(value.flatten().tolist()))
    if isinstance(value, list | tuple):
        return tuple(argument(f"{name}{place}", item) for place, item in enumerate(value))
    if isinstance(value, slice):
        return Slice(value.start, value.stop, value.step)
    return Dots() if value is ... else value


def getitem(x, key):
    key = key if isinstance(key, tuple) else (key,)
    return "getitem", {"x": x, "key": [torch.tensor(k) if isinstance(k, list | bool) else k for k in key]}


def named(op, *names, **defaults):
    """For a function that has the op's arguments in this order. torch's `dim` is the op's `axis`."""

    def translate(*args, **kwargs):
        renamed = {name.replace("dims", "dim").replace("dim", "axis"): v for name, v in kwargs.items()}
        return op, defaults | dict(zip(names, args)) | renamed

    return translate


def narrow(x, dim, start, length):
    if torch.is_tensor(start) and (start.ndim or start.dtype == torch.bool):
        raise Inexpressible("argument type")
    return "narrow", {"x": x, "axis": dim, "start": int(start), "length": length}


def slice_(x, dim=0, start=0, end=2**63 - 1, step=1):
    return "strided_slice", {"x": x, "axes": [dim], "starts": [start], "ends": [end], "steps": [step]}


def split(x, sizes, dim=0):
    if isinstance(sizes, int):
        sizes = [min(sizes, x.shape[dim] - start) for start in range(0, x.shape[dim], sizes)]
    return "split", {"x": x, "sizes": sizes, "axis": dim}


def tensor_split(x, cuts, dim=0):
    """At a list of positions, or into a number of pieces, the first of which take what is left over."""
    cuts = cuts.tolist() if torch.is_tensor(cuts) else cuts
    if isinstance(cuts, str):
        raise Inexpressible("argument type")
    if cuts == 0:
        raise Inexpressible("zero sections")
    if isinstance(cuts, int):
        each, spare = divmod(x.shape[dim], cuts)
        return split(x, [each + (piece < spare) for piece in range(cuts)], dim)
    edges = [0, *(min(cut, x.shape[dim]) for cut in cuts), x.shape[dim]]
    return split(x, [end - start for start, end in pairwise(edges)], dim)


def take_along_dim(x, index, dim=None):
    if dim is None:
        x, index, dim = x.flatten(), index.flatten(), 0
    return "take_along_axis", {"x": x, "axis": dim, "index": index, "broadcast": True}


def scatter(x, dim, index, value, reduce="assign", include_self=True):
    reduce = {"add": "sum", "multiply": "prod", "amin": "min", "amax": "max"}.get(reduce, reduce)
    args = {"x": x, "axis": dim, "index": index, "value": value}
    return "put_along_axis", args | {"reduce": reduce, "include_self": include_self}


def index_reduce(x, dim, index, value, reduce, include_self):
    """The same as a scatter whose index is constant across each layer."""
    lanes = index.reshape([-1 if axis == dim % value.ndim else 1 for axis in range(value.ndim)])
    return scatter(x, dim, lanes.expand(value.shape), value, reduce, include_self)


def index_add(x, dim, index, value, alpha=1):
    # Every alpha in the samples scales exactly, so it can be folded into the value.
    assert alpha in (-1, 0, 1, 2)
    return "index_add", {"x": x, "axis": dim, "index": index, "value": value * alpha}


def embedding(x, index, max_norm=None, **only_for_the_gradient):
    if max_norm is not None:
        raise Inexpressible("max_norm")
    return "embedding", {"x": x, "index": index}


def repeat_interleave(x, repeats, dim=None, output_size=None):
    return "repeat_interleave", {"x": x, "repeats": repeats, "axis": dim}


DIAGONAL = {"offset": 0, "axis1": 0, "axis2": 1}
TRANSLATIONS = {
    "__getitem__": getitem,
    "argwhere": named("nonzero", "x", as_tuple=False),
    "chunk": named("chunk", "x", "chunks", "axis", axis=0),
    "diagonal": named("diagonal", "x", *DIAGONAL, **DIAGONAL),
    "diagonal_scatter": named("diagonal_scatter", "x", "value", *DIAGONAL, **DIAGONAL),
    "dsplit": lambda x, cuts: tensor_split(x, cuts, 2),
    "flip": named("flip", "x", "axis"),
    "fliplr": named("flip", "x", axis=1),
    "flipud": named("flip", "x", axis=0),
    "gather": named("take_along_axis", "x", "axis", "index", broadcast=False),
    "hsplit": lambda x, cuts: tensor_split(x, cuts, int(x.ndim > 1)),
    "index_add": index_add,
    "index_copy": named("index_copy", "x", "axis", "index", "value"),
    "index_fill": named("index_fill", "x", "axis", "index", "value"),
    "index_put": named("index_put", "x", "indices", "value"),
    "index_reduce": index_reduce,
    "index_select": named("index_select", "x", "axis", "index"),
    "linalg.diagonal": named("diagonal", "x", offset=0, axis1=-2, axis2=-1),
    "masked_fill": named("masked_fill", "x", "mask", "value"),
    "masked_scatter": named("masked_scatter", "x", "mask", "value"),
    "masked_select": named("masked_select", "x", "mask"),
    "narrow": narrow,
    "nn.functional.embedding": embedding,
    "nonzero": named("nonzero", "x"),
    "repeat_interleave": repeat_interleave,
    "roll": named("roll", "x", "shift", "axis", axis=None),
    "scatter": scatter,
    "scatter_add": lambda *args: scatter(*args, "sum"),
    "scatter_reduce": scatter,
    "select": named("select", "x", "axis", "position"),
    "select_scatter": named("select_scatter", "x", "value", "axis", "position"),
    "slice": slice_,
    "slice_scatter": named("slice_scatter", "x", "value", "axis", "start", "end", "step"),
    "split": split,
    "split_with_sizes": split,
    "squeeze": named("squeeze", "x", "axis", axis=None),
    "take": named("take", "x", "index"),
    "take_along_dim": take_along_dim,
    "tensor_split": tensor_split,
    "unbind": named("unbind", "x", "axis", axis=0),
    "unfold": named("unfold", "x", "axis", "size", "step"),
    "unsqueeze": named("unsqueeze", "x", "axis"),
    "vsplit": tensor_split,
    "where": named("where", "x", "mask", "other"),
}


def translation_of(entry):
    """The copying and unsafe twins of a function take the same arguments and give the same elements."""
    return TRANSLATIONS.get(entry.name) or TRANSLATIONS.get(
        entry.name.removeprefix("unsafe_").removesuffix("_copy")
    )


def translate(entry, sample):
    """The Call for a sample, and the elements of its data operands by name."""
    if "out" in sample.kwargs:
        raise Inexpressible("out=")
    op, args = translation_of(entry)(sample.input, *sample.args, **sample.kwargs)
    data = {name: args[name] for name in ("x", "value", "other") if name in args}
    dtypes = {value.dtype for value in data.values() if torch.is_tensor(value)}
    if len(dtypes) != 1 or complex in map(type, data.values()):
        raise Inexpressible("mixed dtypes" if dtypes else "no tensor")
    if "mask" in args and args["mask"].dtype != torch.bool:
        raise Inexpressible("argument type")
    (dtype,), arrays = dtypes, {}
    for name, value in data.items():
        arrays[name] = torch.as_tensor(value, dtype=dtype).numpy().copy()
        args[name] = Data(name, arrays[name].shape, python=not torch.is_tensor(value))
    return Call.of(op, **{name: argument(name, value) for name, value in args.items()}), arrays
