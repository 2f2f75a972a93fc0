"""A case on its way through triage: where it came from, what it is like, and how it failed."""

import re
from functools import cached_property
from typing import NamedTuple

from msgspec import msgpack

from conform.case import COTANGENT
from conform.checker import Check
from conform.reference import Meaning
from conform.results import Symptom
from conform.strategies import Structure, Variants
from conform.triage.features import Features, case_features, structure_features
from conform.trial import Trial


class Subject:
    """A structure, with what triage and the search both ask of it."""

    def __init__(self, structure: Structure) -> None:
        self.structure = structure
        elements = sum([operand.size for operand in structure.call.operands()])
        self.meaning = Meaning(structure.call)
        self.variants = Variants(self.meaning)
        self.features = structure_features(self.meaning)
        choices, features = structure.record.values(), self.features
        self.complexity = len(features.oddities), len(features.hints), elements, len(choices), sum(choices)
        """What shrinking lowers: oddities first, so that what is left is what the defect needs."""

    @cached_property
    def key(self) -> int:
        """Tells structures apart, which the call's own hash does not: hash(-1) is hash(-2)."""
        return hash(msgpack.encode(self.structure.call))


class Specimen(NamedTuple):
    subject: Subject
    trial: Trial
    check: Check
    symptom: Symptom
    features: Features

    @staticmethod
    def of(subject: Subject, trial: Trial, check: Check) -> Specimen:
        assert check.script
        features = case_features(subject.features, trial.variant, check.script.spellings)
        return Specimen(subject, trial, check, symptom_of(check), features)


_NOISE = re.compile(
    r"0x[0-9a-f]+|-?\d+(\.\d+)?(e[-+]?\d+)?|\bk?(u?int|b?float|complex)\w*|\bk?(double|long|half|bool)\b",
    re.I,
)
_FOLDERS = re.compile(r"~?(/[\w.+-]+)+/")
_LISTS = re.compile(r"[\[(][#,\s]*[\])]|#(,\s*#)+")


def gist(message: str) -> str:
    """An error without what differs from case to case: numbers, dtypes, addresses and folders."""
    return _LISTS.sub("#", _NOISE.sub("#", " ".join(_FOLDERS.sub("", message[:600]).split())))[:110]


def symptom_of(check: Check) -> Symptom:
    verdict = check.verdict
    assert verdict.kind
    # Whether a stray pointer ends in a hang or a signal, and which, is luck; a failed check is not.
    if verdict.kind in ("crash", "hang"):
        return Symptom(
            "crash", verdict.phase, gist(verdict.detail.partition(": ")[2]), check.trial.meaning.broken
        )
    message = "the write is not in the gradient" if _write_unrecorded(check) else gist(verdict.detail)
    return Symptom(verdict.kind, verdict.part or verdict.phase, message, check.trial.meaning.broken)


def _write_unrecorded(check: Check) -> bool:
    """Whether the gradient of x is the whole cotangent, as if the call had done nothing."""
    trial, verdict, _, outcome = check
    variant = trial.variant
    if verdict.kind != "gradient" or variant.probe != "reverse" or not trial.meaning.plan.writes:
        return False
    gradients = dict(zip(variant.wrt, outcome.seen.get("derivatives", ())))
    if variant.wrt[verdict.place] != "x" or not (got := gradients.get("x")) or COTANGENT not in trial.arrays:
        return False
    return got[2] == trial.arrays[COTANGENT].tobytes()
