"""Strategies for the ops that select by a mask."""

from math import prod

from conform.case import Data, Mask, Shape
from conform.strategies import parts
from conform.strategies.choices import Choices
from conform.strategies.parts import Arguments, builds


def _mask_over(choices: Choices, shape: Shape) -> Mask:
    if shape and choices.flaw("mask shape"):
        return parts.a_mask(choices, parts.resized(shape, len(shape) - 1, shape[-1] + 2))
    return parts.a_mask(choices, parts.shrunk(choices, "mask", shape))


@builds("masked_select", work=1.3)
def masked_select(choices: Choices, shape: Shape) -> Arguments:
    return {"x": Data("x", parts.shrunk(choices, "x", shape, 0.12)), "mask": _mask_over(choices, shape)}


@builds("where", work=1.5)
def where(choices: Choices, shape: Shape) -> Arguments:
    scalar = choices.pick("scalar", ("", "other", "x"), (7, 2, 1))
    x, other = (
        Data(name, (), python=True)
        if scalar == side
        else Data(name, parts.shrunk(choices, side, shape, 0.15))
        for side, name in (("x", "x"), ("other", choices.name("other")))
    )
    return {"mask": _mask_over(choices, shape), "x": x, "other": other}


@builds("masked_fill")
def masked_fill(choices: Choices, shape: Shape) -> Arguments:
    return {"mask": _mask_over(choices, shape), "value": parts.single_value(choices)}


@builds("masked_scatter")
def masked_scatter(choices: Choices, shape: Shape) -> Arguments:
    mask = _mask_over(choices, shape)
    needed = int(mask.array().sum()) * prod(shape) // max(mask.size, 1)
    shapes = ((needed,), shape, (needed + 1,), (2, needed), (needed, 1))
    value = (needed - 1,) if needed and choices.flaw("too few values") else choices.pick("value", shapes)
    return {"mask": mask, "value": Data(choices.name("value"), value)}


@builds("nonzero")
def nonzero(choices: Choices, shape: Shape) -> Arguments:
    holes = tuple(not keep for keep in parts.pattern(choices, prod(shape)))
    return {"x": Data("x", shape, holes=holes), "as_tuple": choices.maybe("as tuple", 0.35)}
