"""One unit of work: generate an op's cases once, put them to every target, and triage what fails."""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from conform.case import Variant
from conform.checker import Checker
from conform.results import Finding, Listed, PassRecord, Tally, Unconfirmed
from conform.station import Station
from conform.strategies import WORK, Structure, grid, random_structures
from conform.triage.catalogue import covering
from conform.triage.coverage import Coverage
from conform.triage.findings import cross_check
from conform.triage.listed import recognise, replay
from conform.triage.specimen import Subject
from conform.trial import Trial

GRID_STRUCTURES = 260
COVERING_STRUCTURES = 130
RANDOM_STRUCTURES = 300
"""For an op with one unit of work, in a run without --time."""
MOST_GRID = 900
"""Past this many, the grid has only pairs of choices left, which `covering` picks better."""
ROUND = 1000
"""The most random structures whose failures wait for triage together."""
BATCH = 32
"""Structures per trip to a worker."""
VARIANTS = 6
INVALID_VARIANTS = 3
MOST_ELEMENTS_PER_STRUCTURE = 60_000
"""Over all its variants. A large structure gets fewer of them."""


class Unit(NamedTuple):
    op: str
    seed: int
    seconds: float | None
    """How long to search, or None for the fixed amount of work."""
    known: Sequence[Finding] = ()
    listed: Sequence[Listed] = ()
    """What the baseline has for this op."""
    pass_records: Mapping[str, PassRecord] = frozendict()
    """What passed in the baseline, by target."""


class Progress(NamedTuple):
    op: str
    done: float
    """The part of the unit that is finished."""
    checks: dict[str, int]


class Harvest(NamedTuple):
    op: str
    tallies: dict[str, Tally]
    findings: list[Finding]
    explained: Counter[str]
    """How many failures each finding explains, by its id. Some are findings of other ops."""
    unconfirmed: list[Unconfirmed]
    coverage: Counter[str]
    seconds: float
    triage_seconds: float
    passing: Sequence[Listed] = ()
    """Those of the unit's listed cases that pass."""


Emit = Callable[[Progress | Finding], None]


def _rounds(unit: Unit) -> Iterator[list[Structure]]:
    """Those that no seed changes, then random structures: a fixed number of them, or without end."""
    fixed = grid(unit.op, min(int(GRID_STRUCTURES * max(WORK[unit.op], 1)), MOST_GRID))
    fixed += covering(unit.op, int(COVERING_STRUCTURES * WORK[unit.op]))
    yield list({structure.call: structure for structure in fixed}.values())
    left, number = int(RANDOM_STRUCTURES * WORK[unit.op]), 0
    while unit.seconds is not None or left > 0:
        count = min(left, ROUND) if unit.seconds is None else min(int(unit.seconds * 200) + 20, ROUND)
        yield random_structures(unit.op, count, f"{unit.seed} {unit.op} {number}")
        left, number = left - count, number + 1


def _variants(subject: Subject, random: Random) -> list[Variant]:
    meaning = subject.meaning
    elements = max(meaning.wiring.size, *(operand.size for operand in meaning.operands), 1)
    count = INVALID_VARIANTS if meaning.broken else VARIANTS
    return subject.variants.sample(random, max(min(count, MOST_ELEMENTS_PER_STRUCTURE // elements), 3))


def search(unit: Unit, checkers: Sequence[Checker], emit: Emit) -> Harvest:
    start = time.perf_counter()
    stations = [
        Station(checker, unit.known, unit.pass_records.get(checker.name, PassRecord()), emit)
        for checker in checkers
    ]
    able = [station for station in stations if station.checker.adapter.has(unit.op)]
    listed = {each: [one for one in unit.listed if one.target == each.checker.name] for each in able}
    passing = [one for station in able for one in replay(listed[station], station.desk.causes)]
    coverage = Coverage()
    planned, made = (GRID_STRUCTURES + COVERING_STRUCTURES + RANDOM_STRUCTURES) * WORK[unit.op], 0

    def done() -> float:
        return made / planned if unit.seconds is None else (time.perf_counter() - start) / unit.seconds

    for number, structures in enumerate(_rounds(unit) if able else ()):
        # The first round is the same whatever the seed, and so are its variants.
        random = Random(f"{unit.seed if number else ''} {unit.op} {number}")
        if unit.seconds is not None and not number:
            # A short search still gets a share of random cases.
            structures = structures[: int(unit.seconds * 300 / len(able)) + BATCH]
        for first in range(0, len(structures), BATCH):
            batch = []
            for subject in map(Subject, structures[first : first + BATCH]):
                trials = [Trial(subject.meaning, variant) for variant in _variants(subject, random)]
                coverage.add(subject.features, [trial.variant for trial in trials])
                batch.append((subject, trials))
            for station in able:
                station.examine(batch)
            made += len(batch)
            emit(Progress(unit.op, min(done(), 1), {each.checker.name: each.tally.checks for each in able}))
            if unit.seconds is not None and done() >= 1:
                break
        for station in able:
            station.triage()
            if not number:
                station.desk.settle()
                station.recorder.is_seed_independent = False
                # A timed search has no bound on its number of cases, and so would have none on its record.
                station.recorder.is_recording = unit.seconds is None
        if unit.seconds is not None and done() >= 1:
            break

    searched, findings = time.perf_counter(), []
    for station in able:
        checker = station.checker
        station.finish()
        recognise(station.desk.findings, station.desk.unconfirmed, listed[station])
        others = [each for each in checkers if each is not checker]
        if checker.eager and checker.eager.name not in [each.name for each in others]:
            others.append(checker.eager)
        for finding in station.desk.conclude():
            findings.append(finding)
            for shape in finding.shapes():
                shape.elsewhere = cross_check(shape, others)
    failing = {(finding.target, finding.entry) for finding in findings}
    for station in stations:
        station.checker.worker.retire()
    return Harvest(
        unit.op,
        {station.checker.name: station.tally for station in stations},
        findings,
        sum((station.desk.explained for station in stations), Counter()),
        [stray for station in stations for stray in station.desk.unconfirmed],
        coverage.counts(),
        time.perf_counter() - start,
        sum(station.triage_seconds for station in stations) + time.perf_counter() - searched,
        [each for each in passing if (each.target, each.entry) not in failing],
    )
