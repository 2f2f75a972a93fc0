"""NumPy with a fault in `flip`: the cheapest target that fails."""

from textwrap import dedent, indent

from conform.adapters.numpy import NumPy
from conform.targets.spec import Target

WRONG_ON_NEGATIVE_AXIS = """
    real(x, axis)
    if axis == -1:
        return x
"""


def planting(body):
    """Source that runs `body` before each flip. It sees `x`, `axis`, `real`, and a lasting dict `state`."""
    return (
        "import ctypes, os, time, numpy as np\n"
        "def flip(x, axis, real=np.flip, state={}):\n"
        f"{indent(dedent(body), '    ')}\n"
        "    return real(x, axis)\n"
        "np.flip = flip\n"
    )


def faulty_numpy(body, name="faulty"):
    class Faulty(NumPy):
        warm_up = (planting(body),)

    return Target(name, Faulty())
