"""Faults planted in real torch, to measure how many of them conform finds and tells apart.

`plant()` switches them on in this process; `FAULTS` describes them.

Two pairs of ops share torch's code, as they would share a real defect. `x[key] += value` runs getitem and
setitem, so it can show their faults, and a strided_slice with step 1 is a slice.
"""

from planted import axes, indices, masks, scatters, subscripts, windows  # noqa: F401
from planted.mechanism import FAULTS, Fault, plant

__all__ = ["FAULTS", "Fault", "plant"]
