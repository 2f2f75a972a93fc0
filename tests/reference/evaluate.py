"""The one place where these tests run the reference. `arrays` holds each operand's elements by name."""

import numpy as np

from conform.kernels import host
from conform.kernels.plan import Coordinates


def flat(arrays, dtype):
    """Arrays end to end, as both the pool and the outputs are laid out."""
    return np.concatenate([np.empty(0, dtype.carrier), *(np.ravel(array) for array in arrays)])


def _pool(meaning, arrays, dtype):
    return flat([*(arrays[data.name] for data in meaning.data), np.zeros(1, dtype.carrier)], dtype)


def result(meaning, arrays, dtype):
    with np.errstate(all="ignore"):
        return host.result(meaning.wiring, _pool(meaning, arrays, dtype), dtype)


def gradients(meaning, arrays, cotangent, dtype):
    """Each allowed gradient to the data operands, end to end, for a flat cotangent."""
    with np.errstate(all="ignore"):
        allowed = host.reverse(meaning.wiring, _pool(meaning, arrays, dtype), cotangent, dtype)
        return [gradient.values[:-1] for gradient in allowed]


def tangents(meaning, arrays, directions, dtype):
    """Each allowed flat tangent of the outputs, for a tangent of each data operand by name."""
    pool, direction = _pool(meaning, arrays, dtype), _pool(meaning, directions, dtype)
    with np.errstate(all="ignore"):
        return [tangent.values for tangent in host.forward(meaning.wiring, pool, direction, dtype)]


def admits(meaning, arrays, dtype, outputs):
    """Whether the reference allows these arrays as the outputs of a valid call, shapes included."""
    plan = meaning.plan
    if isinstance(plan.outputs, Coordinates):
        source = plan.outputs.source
        rows = host.coordinates(arrays[source.name].ravel(), source.shape)
        expected = list(rows.T) if plan.outputs.per_axis else [rows]
        return len(outputs) == len(expected) and all(map(np.array_equal, outputs, expected))
    if tuple(output.shape for output in outputs) not in (meaning.shapes, (plan.other_shape,)):
        return False
    with np.errstate(all="ignore"):
        return bool(result(meaning, arrays, dtype).admits(flat(outputs, dtype)).all())
