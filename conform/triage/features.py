"""Describe any case in words that are the same for every op. Triggers and coverage are made of them."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from conform.adapters.spelling import Spelling
from conform.case import Call, Mask, Variant
from conform.reference import Meaning
from conform.triage.traits import HIGH_RANKS, Traits

PLAIN = Variant()
PROBES = {
    "view": "a check for a view",
    "reverse": "reverse mode",
    "forward": "forward mode",
    "second": "second order",
}


class Features(NamedTuple):
    oddities: frozenset[str]
    """What sets the case apart from an ordinary call."""
    hints: frozenset[str]
    """Commonplace traits, which a defect often needs only in order to show."""
    settings: dict[str, str]
    """Its choices among alternatives. A setting that is not listed has its plainest value."""

    def words(self) -> tuple[str, ...]:
        return (*self.oddities, *self.hints, *map(": ".join, self.settings.items()))


def role(name: str) -> str:
    return name.rstrip("0123456789")


@cache
def _without_threshold(words: str) -> str:
    return re.sub(r"\d+(?!-D)", "#", words)


def strongest(features: Iterable[str]) -> list[str]:
    """Features in order, with only the highest of those that differ in a threshold."""
    highest: dict[str, str] = {}
    for words in sorted(features, key=lambda words: (len(words), words)):
        highest[_without_threshold(words)] = words
    return sorted(highest.values())


def structure_features(meaning: Meaning) -> Features:
    found = Traits()
    steps = meaning.call.steps()
    if meaning.broken:
        found.odd(meaning.broken)
    found.oddities.update(meaning.plan.latitude)
    for place, step in enumerate(steps):
        found.call(step, first=place == 0)
    if steps[0] is not meaning.call:
        found.hints.update(f"a step is {step.op}" for step in steps)
        effects = [_effect(step) for step in steps]
        found.oddities.update(f"a step {effect}" for effect in effects)
        # Not only neighbours, or taking a step out would make a pair that was not there.
        found.oddities.update(
            f"a step {later} after one that {sooner}" for sooner, later in combinations(effects, 2)
        )
        found.hints.update(f"there are {count} or more steps" for count in range(2, len(steps) + 1))
    if not meaning.broken:
        found.results(meaning)
    else:
        found.odd(
            "nothing is selected",
            any(not item.size for item in meaning.operands if role(item.name) != "value"),
        )
    ranks = [len(item.shape) for item in meaning.operands] + [len(meaning.selected or ())]
    found.oddities.update([f"the rank is at least {least}" for least in HIGH_RANKS if max(ranks) >= least])
    return Features(frozenset(found.oddities), frozenset(found.hints), found.settings)


def _effect(step: Call) -> str:
    plan, key = Meaning(step).plan, step.get("key")
    if plan.writes:
        return "writes"
    # A 0-D index goes with the integers, as it does everywhere in these features.
    basic = key is not None and not any(isinstance(e, Mask) or getattr(e, "shape", ()) for e in key)
    return "gives a view" if basic or plan.aliasing != "copy" else "copies"


def variant_settings(variant: Variant) -> dict[str, str]:
    settings = {f"layout of {role(name)}": str(layout) for name, layout in variant.layouts}
    settings.update([(f"payload of {role(name)}", payload) for name, payload in variant.payloads])
    if variant.dtype != PLAIN.dtype:
        settings["dtype"] = variant.dtype
    if variant.index_dtype != PLAIN.index_dtype:
        settings["index dtype"] = variant.index_dtype
    if variant.probe != PLAIN.probe:
        settings["probe"] = PROBES[variant.probe]
    if variant.wrt:
        settings["derivative to"] = " and ".join(dict.fromkeys(map(role, variant.wrt)))
    if variant.unused:
        settings["outputs used"] = "only some"
    return settings


def case_features(structure: Features, variant: Variant, spellings: Sequence[Spelling]) -> Features:
    settings = structure.settings | variant_settings(variant)
    if len(spellings) == 1:
        settings["spelling"] = spellings[0].label
    return Features(structure.oddities, structure.hints, settings)
