"""Work out what a defect needs, by varying its smallest case one feature at a time."""

from collections import defaultdict
from typing import NamedTuple

from conform.case import Variant
from conform.results import Trigger
from conform.strategies.structures import changes
from conform.triage.features import Features, case_features
from conform.triage.shrink import Shrinker
from conform.triage.specimen import Specimen, Subject

TRIES_PER_HINT = 3
MASKING = {("dtype", "bool"), ("layout", "expanded"), ("index dtype", "int8"), ("index dtype", "uint8")}
"""Values under which a case often passes only because too few of its elements differ."""


class Survey(NamedTuple):
    trigger: Trigger
    passing: dict[str, list[str]]
    """By setting, the values with which the smallest case passes."""
    thorough: bool = True
    """False if there were more variations than the target had time for."""


def matches(trigger: Trigger, features: Features, loosely: bool = False) -> bool:
    """Whether a case is in the trigger's region; if `loosely`, whatever its commonplace traits."""
    return (
        features.oddities.issuperset(trigger.needs)
        and (loosely or features.hints.issuperset(trigger.hints))
        and all(features.settings.get(name, "") in values for name, values in trigger.settings.items())
    )


def survey(shrinker: Shrinker) -> Survey:
    best = shrinker.best
    shrinker.renew()
    own = best.features.settings
    near = sorted(shrinker.neighbours(changes(best.subject.structure)), key=lambda each: each[0].complexity)
    near = [each for each in near if each[0].features.oddities == best.features.oddities]
    fails, passes = _vary_settings(shrinker, [*shrinker.variations(), *near])
    settings = {}
    for name in sorted({*passes, *best.subject.features.settings}):
        # An argument is taken to matter unless it was seen not to.
        if name not in own and MASKING.issuperset(
            (name.partition(" of ")[0], value) for value in passes[name]
        ):
            passes[name].clear()
        if passes[name] or (name in best.subject.features.settings and not fails[name]):
            settings[name] = (own.get(name, ""), *fails[name])
    hints = []
    for hint in sorted(best.features.hints):
        without = [each for each in near if hint not in each[0].features.hints][:TRIES_PER_HINT]
        if not any(_recurs(shrinker.attempt(*each), best) for each in without):
            hints.append(hint)
    trigger = Trigger(tuple(sorted(best.features.oddities)), tuple(hints), settings)
    return Survey(trigger, dict(passes), shrinker.left > 0)


def _recurs(found: Specimen | bool, best: Specimen) -> bool:
    return isinstance(found, Specimen) and found.symptom == best.symptom


def _vary_settings(
    shrinker: Shrinker, cases: list[tuple[Subject, Variant]]
) -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    """By setting, the other values with which the defect recurs, and those with which the case passes."""
    best = shrinker.best
    own, script = best.features.settings, best.check.script
    assert script
    fails: dict[str, list[str]] = defaultdict(list)
    passes: dict[str, list[str]] = defaultdict(list)
    costly = best.symptom.kind == "crash"
    for subject, variant in cases:
        respelt = subject is best.subject and variant.spelling != best.trial.variant.spelling
        spellings = (
            [script.choices[variant.spelling]] if respelt and len(script.spellings) == 1 else script.spellings
        )
        settings = case_features(subject.features, variant, spellings).settings
        different = [name for name in own | settings if own.get(name) != settings.get(name)]
        # One setting can take others with it, as an integer dtype does the derivative.
        leading = [name for name in (*subject.features.settings, "dtype", "probe") if name in different]
        if not (leading or (different and subject is best.subject)):
            continue
        name = (leading or different)[0]
        value = settings.get(name, "")
        # Each death costs a fork, so one is taken to show that a setting does not matter.
        settled = costly and fails[name] and not passes[name]
        # Plain elements are enough for this defect, and others could only hide it.
        moot = name not in own and name.startswith(("payload", "layout") if costly else "payload")
        if settled or moot or value in fails[name] or value in passes[name]:
            continue
        found = shrinker.attempt(subject, variant)
        if _recurs(found, best):
            fails[name].append(value)
        elif found is True and not (name == "dtype" and len(different) > 1):
            passes[name].append(value)
    return fails, passes
