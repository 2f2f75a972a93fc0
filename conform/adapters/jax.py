"""JAX, op by op and under jit. Where it has no function for an op, it is spelt with `.at[]`."""

from collections.abc import Callable
from typing import Any

from conform.adapters import shapes
from conform.adapters.adapter import Adapter, Recipe
from conform.adapters.devices import place_on
from conform.adapters.function import Function, Stages, bound
from conform.adapters.spelling import SUBSCRIPTS, Spelling, forms
from conform.case import Argument, Call, Index, Mask, Operand, Slice, tangent_name

UPDATES = {"assign": "set", "sum": "add", "prod": "multiply", "min": "min", "max": "max"}
POINTS = "jnp.unstack({index}, axis=-1)"


def _on_axis(update: str, argument: str) -> list[Spelling]:
    def derive(call: Call) -> dict[str, Argument]:
        whole = Slice(call.get("start"), call.get("end"), call.get("step"))
        return shapes.key_on_axis(call, call.get(argument) if argument else whole)

    return [Spelling(f"{{x}}.at[{{key:key}}].{update}({{value}})", when=shapes.has_axis, derive=derive)]


def _puts(reduce: str) -> Callable[[Call], bool]:
    def fits(call: Call) -> bool:
        shaped = call.get("value").shape in ((), call.get("index").shape)
        return (
            shapes.lanes_match(call) and shaped and call.get("reduce") == reduce and call.get("include_self")
        )

    return fits


def _lanes(update: str) -> str:
    lanes = "*np.indices({index}.shape, sparse=True)"
    return f"{{x}}.at[({lanes}[:{{place}}], {{index}}, {lanes}[{{place}} + 1 :])].{update}({{value}})"


_SLICED = [Spelling("{x}[{key:key}]", when=shapes.slices, derive=lambda call: {"key": shapes.slices(call)})]
_TAKEN = forms("FM", "jnp", "take", "{index}, {axis}")
_UNSTACKED = [Spelling("jnp.unstack({x}, axis={axis})")]


class Jax(Adapter):
    name = module = "jax"
    distributions = ("jax",)
    share = 0.01
    patience = 20.0
    most_attempts = 25
    imports: tuple[str, ...] = (
        "import jax",
        "import jax.numpy as jnp",
        "jax.config.update('jax_enable_x64', True)",
    )

    tensor = "{name} = jax.device_put({array})"
    bfloat16_tensor = "{name} = jax.device_put({array}.astype(jnp.bfloat16))"
    numpy = "np.asarray({t})"
    bfloat16_numpy = "np.asarray({t}).astype('float32')"
    dtype_of = "{t}.dtype.name"
    clone = ""

    stages = True
    transforms = ("reverse", "forward", "second")
    refusals = r"does not accept dtype|gradients are only implemented if `unique_indices=True`"

    spellings = {
        # Unlike +=, this adds once for each time that an index names an element.
        "augmented_setitem": [
            Spelling(
                "{x} = {x}.at[{key:key}].add({value})",
                in_place=True,
                when=lambda call: not any(isinstance(entry, Index) for entry in call.get("key")),
            )
        ],
        "chunk": forms("F", "jnp", "split", "{chunks}, {axis}", when=shapes.divides),
        "diagonal": forms("FM", "jnp", "diagonal", "{offset}, {axis1}, {axis2}"),
        "embedding": [Spelling("jnp.take({x}, {index}, 0)")],
        "flip": forms("F", "jnp", "flip", "{axis:tuple}"),
        "gather": _TAKEN,
        "gather_nd": [Spelling(f"{{x}}[{POINTS}]", when=shapes.has_points)],
        "getitem": [*SUBSCRIPTS["getitem"], Spelling("{x}.at[{key:key}].get()")],
        "index_add": _on_axis("add", "index"),
        "index_copy": _on_axis("set", "index"),
        "index_fill": _on_axis("set", "index"),
        "index_put": [
            Spelling("{x}.at[{indices:tuple}].set({value})", when=lambda call: not call.get("accumulate")),
            Spelling("{x}.at[{indices:tuple}].add({value})", when=lambda call: call.get("accumulate")),
        ],
        "index_select": _TAKEN,
        "masked_fill": [
            Spelling("jnp.where({mask}, {value}, {x})", when=lambda call: not call.get("value").shape)
        ],
        "masked_scatter": forms(
            "F", "jnp", "place", "{mask}, {value}, inplace=False", when=shapes.fills_mask
        ),
        "masked_select": [
            Spelling(source, when=lambda call: call.get("mask").shape == call.get("x").shape != ())
            for source in ("jnp.extract({mask}, {x})", "{x}[{mask}]")
        ],
        "narrow": forms("F", "jax.lax", "dynamic_slice_in_dim", "{start}, {length}, {axis}"),
        "nonzero": [
            *forms("FM", "jnp", "nonzero", when=lambda call: call.get("as_tuple")),
            *forms("F", "jnp", "argwhere", when=lambda call: not call.get("as_tuple")),
        ],
        "put_along_axis": [
            *forms(
                "F", "jnp", "put_along_axis", "{index}, {value}, {axis}, inplace=False", when=_puts("assign")
            ),
            *(
                Spelling(
                    _lanes(update), when=_puts(reduce), derive=lambda call: {"place": shapes.place_of(call)}
                )
                for reduce, update in UPDATES.items()
            ),
        ],
        "repeat_interleave": forms("FM", "jnp", "repeat", "{repeats}, {axis}"),
        "roll": forms("F", "jnp", "roll", "{shift:tuple}, {axis:tuple}", when=shapes.paired_shifts),
        "scatter": [Spelling("{x}.at[{index}].set({value})", when=lambda call: call.get("overwrite"))],
        "scatter_nd_add": [Spelling(f"{{x}}.at[{POINTS}].add({{value}})", when=shapes.has_points)],
        "select": forms("F", "jax.lax", "index_in_dim", "{position}, {axis}, keepdims=False"),
        "select_scatter": _on_axis("set", "position"),
        "setitem": [Spelling("{x} = {x}.at[{key:key}].set({value})", in_place=True)],
        "slice": _SLICED,
        "slice_scatter": _on_axis("set", ""),
        "split": [
            *forms("F", "jax.lax", "split", "{sizes}, {axis}"),
            *forms("F", "jnp", "split", "np.cumsum({sizes})[:-1], {axis}", when=shapes.cuts),
        ],
        "squeeze": forms("FM", "jnp", "squeeze", "{axis:tuple}"),
        "strided_slice": _SLICED,
        "take": forms("FM", "jnp", "take", "{index}"),
        "take_along_axis": forms(
            "F",
            "jnp",
            "take_along_axis",
            "{index}, {axis}",
            when=lambda call: call.get("broadcast") or shapes.lanes_match(call),
        ),
        "unbind": _UNSTACKED,
        "unsqueeze": forms("F", "jnp", "expand_dims", "{axis}"),
        "unstack": _UNSTACKED,
        "where": [Spelling("jnp.where({mask}, {x}, {other})")],
    }

    def __init__(self, device: str = "cpu") -> None:
        # A build for an accelerator would otherwise use that.
        self.imports = (*self.imports, f"jax.config.update('jax_platforms', {device!r})")
        if device != "cpu":
            # By default each worker would claim most of the device's memory.
            self.environment = {"XLA_PYTHON_CLIENT_PREALLOCATE": "false"}
            place_on(self, device)

    def stage(self, function: Function) -> Stages:
        if not (wrt := function.case.variant.wrt):
            return Stages(function.body)
        parameters = [name for name in function.names if name in (*wrt, *function.results)]
        return _applied(function, function.defined(parameters, function.results), parameters)

    def recipe(self, version: str | None) -> Recipe:
        return Recipe("", (self.pinned(version),), "about 600 MB")


class JaxJit(Jax):
    mode = "jit"
    start_up = (
        "compilations = []",
        "jax.monitoring.register_event_duration_secs_listener("
        "lambda event, _, **__: compilations.append(event))",
    )
    reset = ("compilations.clear()",)
    # With jit disabled, single primitives would still be compiled.
    proof = "not jax.config.jax_disable_jit and '/jax/core/compile/backend_compile_duration' in compilations"
    uncompiled = (
        r"^(ConcretizationTypeError|NonConcreteBooleanIndexError|Tracer\w+ConversionError): "
        "|Shapes must be 1D sequences of concrete values.*Tracer"
    )

    def stage(self, function: Function) -> Stages:
        fixed = _deciding_shapes(function.case.call)
        parameters = [tensor.name for tensor in function.tensors if tensor not in fixed]
        return _applied(function, f"@jax.jit\n{function.defined(parameters, function.results)}", parameters)


def _deciding_shapes(call: Call) -> list[Operand]:
    """The operands whose elements decide the result's shape. A jitted function has to close over them."""
    found: list[Any] = []
    for step in call.steps():
        found += [entry for entry in step.get("key") or step.get("indices") or () if isinstance(entry, Mask)]
        found += [step.get("repeats"), step.op == "masked_select" and step.get("mask")]
    return found


def _applied(function: Function, definition: str, parameters: list[str]) -> Stages:
    """Call `f`, through the transformation that gives the derivative if one is asked for."""
    variant, results, call = function.case.variant, function.results, f"f({', '.join(parameters)})"
    if not variant.wrt:
        return Stages([definition, bound(results, call)])
    primals, count = ", ".join(variant.wrt), len(function.seeds)
    f = "f" if parameters == list(variant.wrt) else f"lambda {primals}: {call}"
    result = results[0] if len(results) == 1 else f"({', '.join(results)})"
    if variant.probe == "forward":
        jvp = f"jax.jvp({f}, [{primals}], [{', '.join(map(tangent_name, variant.wrt))}])"
        return Stages([definition, f"{result}, tangent = {jvp}"], derivatives=_parts(function, "tangent"))
    seeds = [seed or f"jnp.zeros_like({output})" for output, seed in function.seeds.items()]
    seed = seeds[0] if count == 1 and not function.listed else f"({', '.join(seeds)},)"
    # A cotangent has to be the same kind of sequence as the result.
    seed = f"type(out)({seed})" if function.listed else seed
    forward = [definition, f"{result}, pullback = jax.vjp({f}, {primals})"]
    if variant.probe == "second":
        again = f"(second,) = jax.vjp(pullback, {seed})[1](({tangent_name(variant.wrt[0])},))"
        return Stages(forward, probe=[again], derivatives=_parts(function, "second"))
    gradients = [f"grads[{place}]" for place in range(len(variant.wrt))]
    pulled = f"pullback({seed})"
    if variant.dtype.startswith("complex") and function.case.call.get("reduce") == "prod":
        # JAX's convention is the conjugate of the reference's, which shows only where elements multiply.
        pulled = f"jax.tree.map(jnp.conj, pullback(jnp.conj({seed})))"
    return Stages(forward, probe=[f"grads = {pulled}"], derivatives=gradients)


def _parts(function: Function, variable: str) -> list[str]:
    """The tensors in a variable that is arranged as the function's result is."""
    count = len(function.seeds)
    return [f"{variable}[{place}]" for place in range(count)] if function.listed or count > 1 else [variable]
