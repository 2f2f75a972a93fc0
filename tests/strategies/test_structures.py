"""Structures and their variants."""

from random import Random

import pytest
from hypothesis import find, settings

from conform.reference import OPS, Meaning
from conform.strategies import Variants, arguments_of, grid, random_structures, rebuild, structures
from tests.samples import meanings

EVERY_OP = pytest.mark.parametrize("op", OPS)
WITHOUT_RULES = {"nonzero", "chain"}
SEARCH = settings(database=None, max_examples=500)


@EVERY_OP
def test_a_record_rebuilds_its_call(op):
    for structure in random_structures(op, 40, "rebuild") + grid(op, 60):
        assert rebuild(op, structure.record).call == structure.call


@EVERY_OP
def test_random_structures_depend_on_the_seed_alone(op):
    first, again, other = (random_structures(op, 15, seed) for seed in "aab")
    assert first == again
    assert first != other


@EVERY_OP
def test_most_calls_are_valid_and_some_break_a_rule(op):
    broken = [bool(meaning.broken) for meaning in meanings(op)]
    assert sum(broken) < 0.6 * len(broken)
    assert any(broken) == (op not in WITHOUT_RULES)


@EVERY_OP
def test_the_grid_has_no_call_twice(op):
    calls = [structure.call for structure in grid(op, 100)]
    assert len(set(calls)) == len(calls)


@EVERY_OP
def test_arguments_come_in_the_order_that_users_write(op):
    # `conform ops` shows this order, and `conform try` reads by it.
    names = arguments_of(op)
    assert "value" not in names or "x" not in names or names.index("x") < names.index("value")


@EVERY_OP
def test_the_strategy_shrinks_to_the_plainest(op):
    (found,) = find(structures(op, 1), lambda drawn: True, settings=SEARCH, random=Random(0))
    assert found.call == rebuild(op, {}).call


def test_shrinking_keeps_only_what_the_condition_needs():
    def has_three_axes(drawn):
        return len(drawn[0].call.get("x").shape) == 3

    (found,) = find(structures("unbind", 1), has_three_axes, settings=SEARCH, random=Random(0))
    assert [label for _, label, _ in found.record] == ["rank"]


@EVERY_OP
def test_sampled_variants_are_distinct_and_fit_their_structure(op):
    for structure in random_structures(op, 15, "variants"):
        variants = Variants(Meaning(structure.call))
        sampled = variants.sample(Random(0), 6)
        assert len(set(sampled)) == len(sampled)
        assert list(map(variants.fitted, sampled)) == sampled
