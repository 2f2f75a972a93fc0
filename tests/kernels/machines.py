"""What every machine must do. A test file subclasses `Machines` and provides the fixture `machine`."""

from functools import cache
from itertools import accumulate
from math import prod
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from conform import strategies
from conform.case import Variant, cotangent_name
from conform.dtypes import DTYPES
from conform.kernels import host, lowering
from conform.kernels.expected import identical
from conform.kernels.plan import Coordinates, Input
from conform.kernels.steps import Route
from conform.reference import OPS, Meaning
from conform.trial import Trial

WORDS = ("uint8", "uint16", "float32", "int64", "complex128")
CARRIERS = tuple(name for name in DTYPES if name != "bfloat16")


@cache
def trials(op, count, most):
    """Valid cases of an op with at most `most` elements, through every dtype and payload."""
    random, found = Random(op), []
    structures = strategies.random_structures(op, int(count * max(strategies.WORK[op], 1)), "machines")
    for number, structure in enumerate(structures):
        meaning = Meaning(structure.call)
        if not meaning.broken and max(meaning.wiring.size, *(item.size for item in meaning.operands)) <= most:
            variants = strategies.Variants(meaning)
            payloads = variants.sample(random, 2)[-1].payloads
            variant = Variant(CARRIERS[number % len(CARRIERS)], payloads=payloads, probe="reverse")
            if meaning.combine in ("prod", "mean") and "complex" in variant.dtype:
                # C leaves the parts of a complex infinity open.
                variant = replace(variant, payloads=())
            found.append(Trial(meaning, variants.fitted(variant)))
    return found


def to_host(machine, buffer):
    return machine.window(buffer, 0, buffer.size)


def noise(dtype, size, seed=0):
    """Random bits."""
    return np.random.default_rng(seed).integers(0, 256, size * np.dtype(dtype).itemsize, np.uint8).view(dtype)


class Machines:
    cases = 40
    """How many are drawn for an ordinary op."""
    most = 3000
    rounds_once = True
    """Whether writes meet in double precision, as in `host`. If not, they must be within its bounds."""

    def agrees(self, expected, actual, span=slice(None)):
        whole = expected.values.copy()
        whole[span] = actual
        exact = identical(expected.values, whole, expected.signed_zero).all()
        return exact or (not self.rounds_once and expected.admits(whole).all())

    @pytest.mark.parametrize("op", OPS)
    def test_generated_plans_and_their_gradients_give_what_the_host_kernels_give(self, machine, op):
        cases = trials(op, self.cases, self.most)
        assert len(cases) > self.cases // 5
        for trial in cases:
            with np.errstate(all="ignore"):
                self.check(machine, trial)

    def check(self, machine, trial):
        plan, dtype = trial.meaning.plan, trial.variant.dtype
        inputs = {name: lowering.tiled(array.ravel(), array.shape) for name, array in trial.arrays.items()}

        if isinstance(plan.outputs, Coordinates):
            found = int(np.count_nonzero(trial.arrays["x"]))
            steps = [step for _, step in lowering.coordinates(plan.outputs, inputs["x"], found)]
        else:
            steps = [lowering.lowered(node, inputs, dtype) for node in plan.outputs]
        for output, span in zip(machine.evaluate_each(steps), trial.outputs.spans, strict=True):
            assert self.agrees(trial.outputs.first, to_host(machine, output), span), trial.case
        if not trial.variant.wrt or trial.meaning.combine not in lowering.LINEAR:
            return
        if trial.meaning.combine == "increment" and trial.meaning.wiring.contested:
            return
        # Whole numbers, since a gradient is added up in another order than the host's.
        seeds = [Input(cotangent_name(place), node.shape) for place, node in enumerate(plan.outputs)]
        cotangent = (
            np.arange(trial.meaning.wiring.size) % 3 - 1 + np.arange(trial.meaning.wiring.size) % 5 // 4
        ).astype(dtype)
        for seed, start in zip(seeds, accumulate((prod(seed.shape) for seed in seeds), initial=0)):
            inputs[seed.name] = lowering.tiled(cotangent[start : start + prod(seed.shape)], seed.shape)
        # The last alternative treats every writer as if it had won.
        *_, expected = host.reverse(trial.meaning.wiring, trial.pool, cotangent, trial.dtype)
        for name, span in zip(trial.variant.wrt, trial.derivatives.spans):
            gradient = lowering.transposed(plan.outputs, seeds, Input(name, trial.arrays[name].shape))
            actual = to_host(machine, machine.evaluate(lowering.lowered(gradient, inputs, dtype)))
            assert self.agrees(expected, actual, span), trial.case

    @pytest.mark.parametrize("dtype", WORDS)
    @pytest.mark.parametrize("density", [0, 0.02, 0.5, 1])
    def test_a_mask_over_many_blocks_compacts_and_expands(self, machine, dtype, density):
        size = 7 * self.most + 13
        x, mask = noise(dtype, size + 1), np.random.default_rng(1).random(size) < density
        route = Route(1, (), int(mask.sum()), mask=machine.xp.asarray(mask), over=((size, 1),))
        taken = machine.take(machine.xp.asarray(x), route)
        assert to_host(machine, taken).tobytes() == x[1:][mask].tobytes()
        base = machine.xp.asarray(y := noise(dtype, size + 1, seed=2))
        machine.put(base, route, taken, "assign", True)
        assert to_host(machine, base).tobytes() == np.where([False, *mask], x, y).tobytes()

    def test_nonzero_counts_across_a_long_grid(self, machine):
        x = np.random.default_rng(3).choice(
            np.float32([0, -0.0, 1e-45, np.nan]), (7, 3, 2 * self.most), p=[0.5, 0.48, 0.01, 0.01]
        )
        rows = machine.rows(machine.xp.asarray(x.ravel()), x.shape)
        assert np.array_equal(to_host(machine, rows), np.argwhere(x).ravel())

    @pytest.mark.parametrize("dtype", WORDS)
    def test_a_comparison_counts_the_elements_that_differ_in_any_bit_and_finds_the_first(
        self, machine, dtype
    ):
        x = noise(dtype, 3 * self.most + 3)
        y, expected = x.copy(), machine.xp.asarray(x)
        assert machine.differences(expected, machine.xp.asarray(y)) == (0, 0)
        y.view(np.uint8).reshape(y.size, -1)[[1234, 1235, -1], -1] ^= 128
        assert machine.differences(expected, machine.xp.asarray(y)) == (3, 1234)
        transposed = machine.xp.asarray(y.reshape(3, -1).T.ravel()[::-1].copy())[::-1].reshape(-1, 3).T
        assert machine.differences(expected, transposed) == (3, 1234)
        assert machine.window(transposed, 1230, 1240).tobytes() == y[1230:1240].tobytes()

    @pytest.mark.parametrize("dtype", WORDS)
    def test_a_payload_repeats_its_pattern(self, machine, dtype):
        pattern, size = noise(dtype, 3), 3 * 4096 * 2 + 1001
        assert to_host(machine, machine.tiled(pattern, size)).tobytes() == np.resize(pattern, size).tobytes()

    @pytest.mark.parametrize("form", ["strided", "indexed", "masked"])
    def test_offsets_pass_32_bits(self, machine, form):
        pitch, upload = 2**31 + 5, machine.xp.asarray
        route = {
            "strided": Route(7, ((2, 2 * pitch), (40, 1))),
            "indexed": Route(7, (), 2, ((40, 1),), table=upload(np.array([0, 2 * pitch]))),
            "masked": Route(7, (), 80, mask=upload(np.arange(120) // 40 != 1), over=((3, pitch), (40, 1))),
        }[form]
        base, values = machine.xp.zeros(2 * pitch + 64, np.uint8), np.arange(1, 81, dtype=np.uint8)
        for combine in ("assign", "sum"):
            machine.put(base, route, upload(values), combine, True)
        assert np.array_equal(to_host(machine, base[2 * pitch + 7 : 2 * pitch + 47]), 2 * values[40:])
        assert np.array_equal(to_host(machine, machine.take(base, route)), 2 * values)
