"""Where OneFlow differs from the reference on purpose."""

from conform.case import Call, Mask, Variant
from conform.dialects import readings
from conform.dialects.dialect import Dialect
from conform.dialects.readings import SUBSCRIPTS

INDEXING = "oneflow/core/functional/tensor_index.cpp"
LONE_BOOL = f"{INDEXING}, PrepareSliceIndices, handles it beside None"


def _reads_by_true(step: Call) -> bool:
    masks = [entry for entry in step.get("key") or () if isinstance(entry, Mask)]
    lone = len(masks) == 1 and readings.only_advanced_by_bools(step)
    return step.op == "getitem" and lone and all(masks[0].values)


def _writes_beside_true(chain: Call) -> bool:
    steps = chain.steps()
    return any(map(_reads_by_true, steps)) and any(step.op in SUBSCRIPTS[1:] for step in steps)


def _true_as_none(chain: Call, _: Variant) -> Call:
    def changed(step: Call) -> Call:
        return step.replace(key=tuple(None if isinstance(e, Mask) else e for e in step.get("key")))

    return chain.replace(calls=tuple(changed(s) if _reads_by_true(s) else s for s in chain.steps()))


ONEFLOW = (
    readings.positive_steps(
        f"{INDEXING}, PrepareSliceIndices, checks for it", "(?i)step (list elements )?must be greater than"
    ),
    readings.no_list_values(
        "oneflow/api/python/framework/tensor_functions.cpp, PyTensorObject_setitem, checks for it",
        "PyScalarCheck",
    ),
    readings.lists_as_tuples("oneflow/api/python/functional/common.cpp, PyUnpackTensorIndex"),
    readings.small_ints_as_masks(f"{INDEXING}, PrepareSliceIndices, expands it as one", "int8", "uint8"),
    readings.scalar_tensors_as_ints(f"{INDEXING}, IsValidScalarTensorIndex"),
    readings.basic_entries_first(f"{INDEXING}: PrepareSliceIndices runs before ApplyAdvancedIndexing"),
    Dialect(
        "a lone bool in a key is a basic index that adds an axis, and so gives a view",
        LONE_BOOL,
        SUBSCRIPTS[:1],
        readings.only_advanced_by_bools,
        aliasing="view",
    ),
    Dialect(
        "a write to what a lone True selects reaches x",
        LONE_BOOL,
        ("chain",),
        _writes_beside_true,
        means=_true_as_none,
    ),
    readings.lenient_squeeze(
        "oneflow/core/functional/impl/array_functor.cpp, SqueezeFunctor, skips such an axis"
    ),
)
