"""Where PyTorch differs from the reference on purpose."""

import numpy as np

from conform.case import Call
from conform.dialects import readings
from conform.dialects.dialect import Dialect
from conform.kernels.wiring import offsets
from conform.reference.keys import select
from conform.reference.rules import Invalid, Rules

INDEXING = "ATen/TensorIndexing.h"
BINDING = "torch/csrc/autograd/python_variable_indexing.cpp"


def _shares_memory(call: Call) -> bool:
    """Under a basic key the destination is what the key selects, and under any other the whole of x."""
    if call.get("calls"):
        # An earlier step may have given a view in which distinct elements share memory.
        return any(map(readings.value_overlaps, call.steps()))
    if not (readings.value_overlaps(call) and readings.is_basic(read := call.get("value").key)):
        return False
    if (written := call.get("key")) is None or not readings.is_basic(written):
        return True
    try:
        one, other = (offsets(select(Rules(), call.get("x").shape, key)) for key in (read, written))
    except Invalid:
        return False
    return bool(np.isin(one, other).any())


TORCH = (
    readings.positive_steps(
        f"{INDEXING}, applySlice, checks for it and marks negative steps as not implemented",
        "step must be (greater than zero|positive)",
    ),
    readings.non_negative_indices(
        "the documentation of torch.Tensor.scatter_ gives the range from 0, for gather too; the other "
        "kernels check for it in ATen/native/TensorAdvancedIndexing.cpp and cpu/IndexKernel.cpp",
        "out of (range in self|DATA bounds|bounds)|device-side assert",
        *("take_along_axis", "put_along_axis", "index_select", "embedding", "index_add", "index_copy"),
    ),
    readings.no_list_values(
        f"{BINDING}, valueToTensor, takes only tensors and numbers", "can't assign a (immutable_)?list to"
    ),
    Dialect(
        "a value that overlaps its destination is refused",
        "ATen/MemoryOverlap.h, assert_no_overlap and assert_no_partial_overlap",
        (*readings.SUBSCRIPTS[1:], "index_put", "chain"),
        _shares_memory,
        raises="refer to a single memory location",
    ),
    Dialect(
        "there is no backward pass for a value that is larger than the index",
        "the documentation of torch.Tensor.scatter_, scatter_add_ and scatter_reduce_",
        ("put_along_axis",),
        lambda call: call.get("value").shape not in ((), call.get("index").shape),
        raises="must match the size of tensor|shape mismatch|to be no larger than|invalid gradient",
        raises_in="backward",
    ),
    readings.lists_as_tuples(f"{BINDING}, treatSequenceAsTuple"),
    readings.small_ints_as_masks(
        "ATen/native/IndexingUtils.h, expandTensors, which calls it deprecated", "uint8"
    ),
    readings.scalar_tensors_as_ints(f"{INDEXING}, handleDimInMultiDimIndexing, selects with it"),
    readings.basic_entries_first(f"{INDEXING}, get_item, slices first and hands only the tensors to `index`"),
    readings.lenient_squeeze("the documentation of torch.squeeze"),
)
