"""A call as a Python function, which is the form in which a framework compiles or differentiates it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from conform.case import Case, Data, Index, Operand


class Function(NamedTuple):
    case: Case
    tensors: tuple[Operand, ...]
    """The operands that are not Python literals."""
    dynamic: tuple[Operand, ...]
    """Those of them whose sizes the compiler is not to assume."""
    body: list[str]
    results: list[str]
    """The variables that hold the outputs afterwards. `x` is one if the body writes to it."""
    listed: bool
    """Whether the one result is a list of the outputs."""
    seeds: dict[str, str]
    """By the source of each output, its cotangent, or the empty string if it has none."""

    @property
    def names(self) -> list[str]:
        return [tensor.name for tensor in self.tensors]

    @property
    def fresh_results(self) -> list[str]:
        """What the function has to return, where the caller sees its writes to x."""
        return [name for name in self.results if name != "x"]

    def dtype_of(self, operand: Operand) -> str:
        variant = self.case.variant
        return {Data: variant.dtype, Index: variant.index_dtype}.get(type(operand), "bool")

    def defined(self, parameters: Iterable[str], results: Sequence[str]) -> str:
        return definition("f", parameters, [*self.body, *[f"return {', '.join(results)}"] * bool(results)])


class Stages(NamedTuple):
    """How a function is run."""

    forward: list[str]
    """Statements that leave the function's results in its variables."""
    build: Sequence[str] = ()
    """What is done to the tensors first."""
    probe: Sequence[str] = ()
    derivatives: Sequence[str] = ()
    """These two are for a derivative that the adapter lists under `transforms`."""


def indented(statements: Iterable[str]) -> list[str]:
    return [f"    {line}" if line else "" for statement in statements for line in statement.split("\n")]


def definition(name: str, parameters: Iterable[str], body: Iterable[str]) -> str:
    return "\n".join([f"def {name}({', '.join(parameters)}):", *indented(body)])


def bound(variables: Sequence[str], expression: str) -> str:
    return f"{', '.join(variables)} = {expression}" if variables else expression
