"""Read a call that someone typed. It is parsed, and never evaluated."""

import ast
import re
from collections import Counter
from collections.abc import Mapping
from math import prod
from typing import Any

import numpy as np

from conform.case import Argument, Call, Data, Dots, Entry, Index, Mask, Slice, View
from conform.dtypes import Array
from conform.errors import ConformError, unknown
from conform.question.forms import NUMBER, NUMBERS, forms_of
from conform.question.vetting import vet_shape
from conform.reference import OPS
from conform.strategies import arguments_of

CONSTANTS = {"inf": np.inf, "nan": np.nan, "true": True, "false": False}
DEFAULTS: dict[str, Argument] = {
    "as_tuple": False,
    "accumulate": False,
    "broadcast": False,
    "overwrite": True,
    "include_self": True,
    "reduce": "assign",
    "offset": 0,
    "axis1": 0,
    "axis2": 1,
    "step": 1,
}
_SHAPE = re.compile(r"(?:(?P<kind>bool):)?(?P<sizes>\d+(?:\s*[x×,]\s*\d+)*|\(\))")
MASK_PATTERN = (True, False, True, True, False, False, True)
FORMS = "Write x[key], x[key] = value, x[key] += value, or an op such as masked_select(x, mask)."


def parse_call(expression: str, operands: Mapping[str, Any]) -> Call:
    """`operands` gives each name in the expression its elements, or its shape as in `2x3`."""
    tree = _tree(expression, "exec")
    try:
        match tree.body:
            case [ast.Assign([ast.Subscript() as target], value)]:
                call = _Reader("setitem", operands).subscript(target, value)
            case [ast.AugAssign(ast.Subscript() as target, ast.Add(), value)]:
                call = _Reader("augmented_setitem", operands).subscript(target, value)
            case [ast.Expr(ast.Subscript() as target)]:
                call = _Reader("getitem", operands).subscript(target, None)
            case [ast.Expr(ast.Call(ast.Name(op), arguments, keywords))]:
                call = _Reader(op, operands).function(arguments, keywords)
            case _:
                raise ConformError(f"Cannot read {expression[:200]!r} as one call. {FORMS}")
    except RecursionError, ValueError:
        raise ConformError("The call is nested too deeply, or has a number beyond any limit.") from None
    if spare := sorted(set(operands) - {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}):
        raise ConformError(f"The call does not use {spare[0]!r}. Check its spelling, or leave it out.")
    return call


def _tree(source: str, mode: str) -> Any:
    try:
        return ast.parse(source.strip(), mode=mode)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise ConformError(f"Cannot parse {source[:200]!r}: {getattr(error, 'msg', error)}.") from None


def _literal(node: ast.expr) -> Any:
    """A number, bool, string, None or nested list; `inf` and `nan` are numbers too."""
    match node:
        case ast.Name(name) | ast.Attribute(ast.Name(), name) if name in CONSTANTS:
            return CONSTANTS[name]
        case ast.UnaryOp(ast.USub(), ast.Name() | ast.Attribute() as operand):
            return -_literal(operand)
        case ast.List(items) | ast.Tuple(items):
            return [_literal(item) for item in items]
    try:
        return ast.literal_eval(node)
    except ValueError, TypeError:
        raise ConformError(
            f"{ast.unparse(node)} is not a literal. Nothing is evaluated: write its value out."
        ) from None


def _array(name: str, elements: Any) -> Array:
    try:
        array = np.array(elements)
    except ValueError:
        raise ConformError(f"The rows of {name} differ in length.") from None
    if array.dtype.kind not in "biufc":
        raise ConformError(f"{name} must hold numbers of at most 64 bits, or bools.")
    return array


class _Reader:
    def __init__(self, op: str, operands: Mapping[str, Any]) -> None:
        if op not in OPS:
            raise unknown("op", op, sorted(OPS))
        self.op, self.operands, self.subject = op, operands, ""
        self.names: Counter[str] = Counter()

    def _name(self, stem: str) -> str:
        self.names[stem] += 1
        return stem + (str(self.names[stem]) if self.names[stem] > 1 else "")

    def _given(self, node: ast.expr) -> tuple[Array | re.Match[str], bool]:
        """The elements or the shape that a node stands for, and whether it is written out in the call."""
        if not isinstance(node, ast.Name) or (node.id in CONSTANTS and node.id not in self.operands):
            return _array(ast.unparse(node), _literal(node)), True
        if node.id not in self.operands:
            raise ConformError(f"Say what {node.id} is, as in {node.id}=2x3 or '{node.id}=[[1, 2], [3, 4]]'.")
        given = self.operands[node.id]
        if isinstance(given, str):
            if shape := _SHAPE.fullmatch(given.strip()):
                return shape, False
            given = _literal(_tree(given, "eval").body)
        return _array(node.id, given), False

    def data(self, node: ast.expr, stem: str) -> Data | View:
        if isinstance(node, ast.Subscript) and stem == "value" and ast.unparse(node.value) == self.subject:
            return View(self.key(node.slice))
        if isinstance(node, ast.Name) and node.id in self.operands:
            if node.id == self.subject:
                return View((Dots(),))
            self.subject = node.id if stem == "x" else self.subject
        given, python = self._given(node)
        if isinstance(given, re.Match):
            if given["kind"]:
                raise ConformError(f"{ast.unparse(node)} is not a mask. For bools there, use --dtype bool.")
            return Data(self._name(stem), _shape(given))
        # Where frameworks take only a tensor, what is written out becomes one.
        python &= (NUMBERS if given.ndim else NUMBER) in forms_of(self.op)[stem]
        return Data(self._name(stem), given.shape, python, given=tuple(map(repr, given.ravel().tolist())))

    def index(self, node: ast.expr, stem: str = "", in_key: bool = False) -> Index | Mask:
        given, python = self._given(node)
        python = python and in_key
        if isinstance(given, re.Match):
            if given["kind"] or stem == "mask":
                shape = _shape(given)
                return Mask(self._name("mask"), shape, values=MASK_PATTERN[: prod(shape)])
            if not given["sizes"].isdigit():
                raise ConformError(
                    f"Give the elements of {ast.unparse(node)}, or write bool:{given['sizes']} for a mask."
                )
            # A shape says nothing of an index, so a lone number is its one element.
            given = _array(ast.unparse(node), int(given["sizes"]))
        if stem == "mask" and not given.size:
            given = given.astype(bool)
        values = tuple(given.ravel().tolist())
        if given.dtype == bool and stem in ("", "mask"):
            return Mask(self._name("mask"), given.shape, python, values)
        if stem == "mask" or (given.size and given.dtype.kind not in "iu"):
            raise ConformError(f"{ast.unparse(node)} must hold {'bools' if stem == 'mask' else 'integers'}.")
        return Index(self._name(stem or "index"), given.shape, python, values)

    def key(self, node: ast.expr) -> tuple[Entry, ...]:
        return tuple(map(self._entry, node.elts if isinstance(node, ast.Tuple) else [node]))

    def _entry(self, node: ast.expr) -> Entry:
        match node:
            case ast.Slice(start, stop, step):
                bounds = [_literal(bound) if bound else None for bound in (start, stop, step)]
                if any(bound is not None and type(bound) is not int for bound in bounds):
                    raise ConformError(f"The bounds of the slice {ast.unparse(node)} must be integers.")
                return Slice(*bounds)
            case ast.Constant(None):
                return None
            case ast.Constant(value) if value is Ellipsis:
                return Dots()
            case ast.Constant() | ast.UnaryOp() if type(position := _literal(node)) is int:
                return position
        return self.index(node, in_key=True)

    def subscript(self, target: ast.Subscript, value: ast.expr | None) -> Call:
        if not isinstance(target.value, ast.Name):
            raise ConformError(f"Only a name can be subscripted. {FORMS}")
        call = Call.of(self.op, x=self.data(target.value, "x"), key=self.key(target.slice))
        return call.replace(value=self.data(value, "value")) if value else call

    def function(self, arguments: list[ast.expr], keywords: list[ast.keyword]) -> Call:
        op, names = self.op, arguments_of(self.op)
        if {"key", "calls"} & set(names):
            raise ConformError(f"{op} cannot be written as a function. {FORMS}")
        nodes = dict(zip(names, arguments)) | {keyword.arg or "": keyword.value for keyword in keywords}
        defaults = DEFAULTS | ({"axis": None} if "None" in forms_of(op).get("axis", ()) else {})
        if (
            len(nodes) < len(arguments) + len(keywords)
            or set(nodes) - set(names)
            or set(names) - {*nodes, *defaults}
        ):
            raise ConformError(f"Write it as {op}({', '.join(names)}).")
        return Call(
            op,
            tuple(
                (name, self._argument(name, nodes[name]) if name in nodes else defaults[name])
                for name in names
            ),
        )

    def _argument(self, name: str, node: ast.expr) -> Argument:
        if name in ("x", "value", "other"):
            return self.data(node, name)
        if name == "indices":
            return tuple(self.index(item) for item in getattr(node, "elts", [node]))
        if name in ("index", "mask") or (
            name in ("repeats", "starts", "ends", "steps") and isinstance(node, ast.Name)
        ):
            return self.index(node, name)
        value = _literal(node)
        if name == "repeats" and isinstance(value, list):
            return self.index(node, name)
        if not all(
            isinstance(item, int | str | None) for item in (value if isinstance(value, list) else [value])
        ):
            raise ConformError(f"{name} cannot be {ast.unparse(node)}.")
        argument: Argument = tuple(value) if isinstance(value, list) else value
        return argument


def _shape(written: re.Match[str]) -> tuple[int, ...]:
    shape = tuple(int(size[:20]) for size in re.findall(r"\d+", written["sizes"]))
    vet_shape(shape, "An operand")
    return shape
