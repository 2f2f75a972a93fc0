"""The mistakes in an adapter that show without its framework."""

import ast
import builtins
import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import cache
from string import Formatter
from typing import Any

from packaging.specifiers import InvalidSpecifier, SpecifierSet

from conform.adapters import Adapter, Spelling
from conform.dtypes import DTYPES
from conform.errors import unknown
from conform.reference import OPS
from conform.strategies import arguments_of

_FIELDS: dict[str, Any] = Adapter.__annotations__
_TENSOR, _SEVERAL = ("name", "array", "shape", "dtype"), ("outputs", "seeds", "inputs")
SNIPPETS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("numpy", "bfloat16_numpy", "dtype_of", "strides_of"), ("t",)),
    **dict.fromkeys(("zero", "clone", "require", "tangent"), ("t",)),
    "tensor": _TENSOR,
    "bfloat16_tensor": _TENSOR,
    "threads": ("count",),
    "permute": ("t", "axes"),
    "expand": ("t", "shape"),
    "backward": ("output", "seed"),
    "backward_several": _SEVERAL,
    "grad": _SEVERAL,
    "gradient": ("t", "place"),
    "make_dual": ("t", "tangent"),
}
"""The fields that each snippet may use."""
PATTERNS = ("noise", "refusals", "index_refusals", "detached", "poisoned")
FORMS = ("", "key", "tuple", "list")
_arguments_of = cache(arguments_of)


def flaws_of(adapter: Adapter) -> Iterator[str]:
    # What follows relies on every field being there, and of its type.
    if flaws := list(_of_fields(adapter)):
        yield from flaws
        return
    if not re.fullmatch(r"\w[\w.-]*", adapter.name) or not re.fullmatch(r"\w*", adapter.mode):
        yield "`name` and `mode` become part of a target's name: use letters, digits and underscores."
    yield from (
        f"`dtypes`: {unknown('dtype', name, DTYPES)}" for name in adapter.dtypes if name not in DTYPES
    )
    if "bfloat16" in adapter.dtypes and not (adapter.bfloat16_tensor and adapter.bfloat16_numpy):
        yield (
            "NumPy has no bfloat16. Give `bfloat16_tensor` and `bfloat16_numpy`, or else write "
            "`dtypes = Adapter.dtypes - {'bfloat16'}`."
        )
    for name in ("imports", "prologue", "warm_up", "start_up"):
        try:
            ast.parse("\n".join(getattr(adapter, name)))
        except SyntaxError as error:
            yield f"`{name}` is not Python: {error.msg}."
            return
    known = _bound(ast.parse("\n".join((*adapter.imports, *adapter.prologue))))
    for name, fields in SNIPPETS.items():
        # Those for derivatives may hand variables to one another.
        names = known if name in ("tensor", "numpy", "dtype_of") else None
        yield from (f"`{name}` {flaw}" for flaw in _of_template(getattr(adapter, name), fields, names))
    for name in PATTERNS:
        yield from (f"`{name}` {flaw}" for flaw in _of_pattern(getattr(adapter, name)))
    for op, ways in adapter.spellings.items():
        yield from _of_spellings(op, ways, known)
    for dialect in adapter.dialects:
        yield from _of_dialect(dialect)


def _is_lines(value: object) -> bool:
    return isinstance(value, tuple | list) and all(isinstance(line, str) for line in value)


def _of_fields(adapter: Adapter) -> Iterator[str]:
    given = {name for name in dir(adapter) if name not in _FIELDS and not callable(getattr(adapter, name))}
    for name in sorted(given):
        for meant in get_close_matches(name, _FIELDS, n=1, cutoff=0.85):
            if getattr(adapter, meant, None) is getattr(Adapter, meant, None):
                yield f"`{name}` means nothing to conform. Did you mean `{meant}`?"
    for name, kind in _FIELDS.items():
        if not hasattr(adapter, name):
            yield f"`{name}` is missing."
        elif kind is str and not isinstance(getattr(adapter, name), str):
            yield f"`{name}` has to be a string."
        elif kind == tuple[str, ...] and not _is_lines(getattr(adapter, name)):
            yield f'`{name}` has to be a tuple of strings. One string needs a comma: ("...",).'
    if not isinstance(getattr(adapter, "spellings", {}), Mapping):
        yield "`spellings` has to be a dict from ops to lists of Spelling."
    if not isinstance(adapter.dialects, tuple | list) or hasattr(adapter.dialects, "covers"):
        yield "`dialects` has to be a list of Dialect."
    if isinstance(adapter.dtypes, str):
        yield "`dtypes` has to be a set of names."


def _bound(tree: ast.AST) -> set[str]:
    """The names to which some source gives a value, in any scope."""
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.alias):
            names.add(node.asname or node.name.partition(".")[0])
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            names.add(node.name)
        elif isinstance(node, ast.arg):
            names.add(node.arg)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
    return names


def _of_template(
    source: str, fields: tuple[str, ...] | None, names: set[str] | None, expression: bool = False
) -> Iterator[str]:
    """It may use `fields` and the variables `names`, or any where these are None."""
    try:
        pieces = list(Formatter().parse(source))
    except ValueError as error:
        yield f"has a stray brace ({error}). Write a brace of Python's twice."
        return
    for _, field, form, _ in pieces:
        if field is not None and fields is not None and field not in fields:
            yield f"uses {{{field}}}, but has only {', '.join(f'{{{each}}}' for each in fields)}."
        elif form and form not in FORMS:
            yield f"uses {{{field}:{form}}}, but the forms are {', '.join(FORMS[1:])}."
    try:
        tree = ast.parse("".join(text + "np" * (field is not None) for text, field, _, _ in pieces))
    except SyntaxError as error:
        yield f"is not Python: {error.msg}."
        return
    if expression and [type(statement) for statement in tree.body] != [ast.Expr]:
        yield "is no expression. If it leaves the result in x, give it `in_place=True`."
    if names is not None and "*" not in names:
        used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
        for name in sorted(used - names - _bound(tree) - {"np", *dir(builtins)}):
            yield f"uses `{name}`, which no line of `imports` defines."


def _of_pattern(pattern: str) -> Iterator[str]:
    try:
        re.compile(pattern)
    except re.error as error:
        yield f"is not a regular expression: {error}."


def _of_spellings(op: str, ways: object, known: set[str]) -> Iterator[str]:
    if op not in OPS:
        yield f"`spellings`: {unknown('op', str(op), sorted(OPS))}"
    elif not isinstance(ways, list | tuple) or not all(isinstance(way, Spelling) for way in ways):
        yield f"The spellings of {op} have to be a list of Spelling."
    else:
        for way in ways:
            fields = None if way.derive else tuple(_arguments_of(op))
            flaws = _of_template(way.source, fields, known, not way.in_place)
            yield from (f"The spelling {way.source!r} of {op} {flaw}" for flaw in flaws)


def _of_dialect(dialect: Any) -> Iterator[str]:
    if not hasattr(dialect, "covers"):
        yield f"`dialects` has {dialect!r}, which is no Dialect."
        return
    flaws = [f"has `raises` that {flaw}" for flaw in _of_pattern(dialect.raises)]
    if not _is_lines(dialect.ops):
        flaws.append("needs a tuple of ops.")
    else:
        flaws += [f"is for no op. {unknown('op', op, sorted(OPS))}" for op in dialect.ops if op not in OPS]
    if not any((dialect.raises, dialect.means, dialect.amends, dialect.aliasing, dialect.flushes)):
        flaws.append("does not say what happens instead: give `raises`, `means` or `aliasing`.")
    try:
        SpecifierSet(dialect.versions)
    except InvalidSpecifier:
        flaws.append("needs `versions` such as '<2.0'.")
    yield from (f"The dialect {dialect.name!r} {flaw}" for flaw in flaws)
