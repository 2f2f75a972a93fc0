"""The lines of a repro that fail on a wrong result and pass on any allowed one.

They have no `assert` statement, since `python -O` would remove it.
"""

import numpy as np

from conform.adapters import Adapter
from conform.adapters.spelling import literal
from conform.checker import Check
from conform.kernels.expected import components, identical
from conform.outcome import array_of
from conform.triage.evidence import Mismatch, mismatches
from conform.triage.literals import MOST_LISTED, array_source


def read(adapter: Adapter, source: str, dtype: str) -> str:
    return (adapter.bfloat16_numpy if dtype == "bfloat16" else adapter.numpy).format(t=source)


def _render_assertion(condition: str, message: str) -> str:
    return f"np.testing.assert_({condition}, {message})"


def assertions(adapter: Adapter, check: Check, on_success: str) -> list[str]:
    """`on_success` is the statement that skips the remaining lines."""
    verdict, tensors = check.verdict, mismatches(check)
    if verdict.part == "outputs" and len(check.outcome.seen["outputs"]) != len(tensors):
        return [f"np.testing.assert_equal(len(out), {len(tensors)})"]
    tensor = tensors[0 if verdict.part == "inputs" else verdict.place]
    source, shape = tensor.source, tensor.expected.shape
    dtype, actual_shape, _ = tensor.actual or ("", None, b"")
    lines = []
    if source.startswith("("):
        lines, source = [f"grad = {source[1:-1]}"], "grad"
    if verdict.part == "derivatives" and tensor.expected.any():
        lines.append(_render_assertion(f"{source} is not None", '"no derivative"'))
    elif verdict.part == "derivatives":
        lines += [f"if {source} is None:", f"    {on_success}  # A derivative of zero may be left out."]
    if actual_shape == shape and dtype != tensor.dtype:
        return [
            *lines,
            f"dtype = {adapter.dtype_of.format(t=source)}",
            f'np.testing.assert_equal(dtype, "{tensor.dtype}")',
        ]
    lines.append(f"got = {read(adapter, source, dtype)}")
    other = check.trial.meaning.plan.other_shape if verdict.part == "outputs" else None
    if actual_shape != shape:
        test = f"== {shape}" if other is None else f"in {(shape, other)}"
        return [*lines, _render_assertion(f"got.shape {test}", "str(got.shape)")]
    if other is not None:
        lines[-1] += f".reshape({shape})"
    return [*lines, _on_elements(tensor, check)]


def _on_elements(tensor: Mismatch, check: Check) -> str:
    """Of the whole tensor where it is small and only one outcome is allowed, and else of one element."""
    assert tensor.actual
    flat, part = int(tensor.wrong[0]), check.verdict.part
    element, span = f"got.flat[{flat}]", slice(tensor.start, tensor.start + tensor.expected.size)
    got, want = array_of(tensor.actual).ravel()[flat : flat + 1], tensor.expected.ravel()[flat : flat + 1]
    if identical(got, want, signed_zero=False).all():
        return f"np.testing.assert_equal(str(complex({element})), {str(complex(want[0]))!r})"
    allowed = list(
        check.trial.derivatives.alternatives() if part == "derivatives" else filter(None, [tensor.allowed])
    )
    one_outcome = (
        all(each.unique for each in allowed) and len({each.values[span].tobytes() for each in allowed}) < 2
    )
    if one_outcome and part != "inputs" and tensor.expected.size <= MOST_LISTED:
        return f"np.testing.assert_array_equal(got, {array_source(tensor.expected)})"
    options = [option for each in allowed for option in each.options(span.start + flat)] or [(want[0], 0.0)]
    values = literal(list(dict.fromkeys(value.item() for value, _ in options)))
    if got.dtype.kind not in "fc":
        return _render_assertion(f"{element}.item() in {values}", f"str({element})")
    if any(
        (np.abs(components(got) - components(np.array([value]))) <= bound).all() for value, bound in options
    ):
        # Each element is allowed on its own; it is the whole that matches no allowed derivative.
        wholes = ", ".join(array_source(each.values[span]) for each in allowed)
        return _render_assertion(
            f"any(np.allclose(got.ravel(), each, rtol=0.02, atol=0) for each in [{wholes}])", "str(got)"
        )
    bound = max(bound for _, bound in options) * (2**0.5 if got.dtype.kind == "c" else 1)
    return _render_assertion(
        f"np.isclose({element}.item(), {values}, 0, {bound:.3g}, equal_nan=True).any()", f"str({element})"
    )
