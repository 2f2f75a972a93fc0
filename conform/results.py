"""What a run found: the contents of results.json."""

import re
from typing import Any, Literal

from msgspec import Struct, field

from conform.case import Case, Shape
from conform.redaction import sanitize_text

FORMAT = 1
UNBUILT = "cannot build the tensors"
"""The reason for an unsupported case that says nothing of its op."""
UNVERIFIED_DEVICE = "may have run on the CPU"
AFTER_AN_EARLIER_CALL = ("an earlier call was made",)
INTERMITTENT = ("the call is repeated",)
UNREPRODUCED = ("no case reproduces it",)
NOT_REPRODUCIBLE_BY_ONE_CALL = (AFTER_AN_EARLIER_CALL, INTERMITTENT, UNREPRODUCED)
"""The values of `Trigger.needs` for which one run of the case proves nothing."""

Regression = Literal["", "result", "support"]
Status = Literal["pass", "defect", "dialect", "unsupported"]
Kind = Literal[
    "value", "shape", "dtype", "gradient", "aliasing", "rejects-valid", "accepts-invalid", "crash", "hang"
]
Size = Literal["small", "large"]


SupportTable = dict[str, dict[str, list[str]]]
"""Dtypes, by API variant and then by derivative."""


class PassRecord(Struct, omit_defaults=True):
    """What passed in one op on one target. The strings are encoded sets of case hashes."""

    supported: SupportTable = {}
    accepted: str = ""
    """The cases that gave a right result."""
    rejected: str = ""
    """The cases that raised an exception and were allowed to."""


class Rejection(Struct):
    """A valid case that was rejected as unsupported, or by a dialect."""

    case_hash: int
    case: Case
    call: str
    phase: str
    explanation: str
    script: str


class RunRecord(Struct, omit_defaults=True):
    """The outcome of each case of one op on one target, for a baseline and for `diff`."""

    passed: PassRecord = field(default_factory=PassRecord)
    not_passed: str = ""
    """The hashes of the cases that failed or were unsupported."""
    unsupported: SupportTable = {}
    rejections: str = ""
    """An encoded `Rejection` for each API variant, derivative and error message."""

    def __repr__(self) -> str:
        """Omit the encoded fields, which have tens of kilobytes per op."""
        return "RunRecord(...)"


class Tally(Struct):
    """What became of the cases of one op on one target. Each is counted once."""

    passed: int = 0
    defect: int = 0
    unconfirmed: int = 0
    dialect: dict[str, int] = {}
    """By the dialect's name."""
    unsupported: dict[str, int] = {}
    """By reason."""
    not_run: int = 0
    """Cases in the trigger of a known crash or hang, and large ones that did not fit in memory or time."""
    structures: int = 0
    dtypes: dict[str, int] = {}
    """The checks by dtype."""
    record: RunRecord | None = None

    @property
    def checks(self) -> int:
        return self.passed + self.defect + self.unconfirmed + sum(self.dialect.values())


class TargetResult(Struct):
    name: str
    version: str
    checks: int
    structures: int
    ops: dict[str, Tally]
    """Those that were searched to the end."""
    unfinished: dict[str, int] = {}
    """Those that were under way when the run stopped, each with its checks so far."""
    build: str = ""
    """A digest of the code of the framework and of the modules of `--import`."""

    @property
    def family(self) -> str:
        return family_of(self.name)

    @property
    def pinned(self) -> str:
        """Its name as if its version had been asked for."""
        framework, colon, rest = self.family.partition(":")
        return f"{framework}=={self.version}{colon}{rest}"

    def tried(self, op: str) -> bool:
        return op in self.ops and self.ops[op].checks > 0


def family_of(target: str) -> str:
    """A target's name without its version and interpreter: the framework, the device and the mode."""
    return re.sub(r"==[^:]*", "", target.partition("@")[0])


def slug(text: str) -> str:
    """Text as it is written in an id."""
    return re.sub(r"[^\w.]+", "-", text, flags=re.ASCII)


def repro_of(name: str) -> str:
    """The path of the repro of the finding with this id."""
    return f"repro/{name}.py"


class Symptom(Struct, frozen=True):
    kind: Kind
    where: str
    """The phase, or the part of the outcome that is wrong."""
    message: str = ""
    """The gist of the error, without its numbers."""
    rule: str = ""
    """The rule that the call breaks, if it is invalid."""


class Trigger(Struct):
    """A predicate over cases: all of `needs` and `hints`, with each of `settings` at one of its values."""

    needs: tuple[str, ...]
    """The oddities that the defect cannot do without."""
    hints: tuple[str, ...]
    """The commonplace traits that it needs, perhaps only in order to show."""
    settings: dict[str, tuple[str, ...]]
    """The smallest case's value comes first. The empty string is a setting's plainest value."""


class Margin(Struct):
    """Further cases of one op that were traced to a cause, and have no repro of their own."""

    symptom: Symptom
    predicate: Trigger


class Grid(Struct, omit_defaults=True):
    """A tensor for display: its elements as text in C order, or a window of them if there are many."""

    name: str
    dtype: str
    shape: Shape
    cells: list[str]
    start: int = 0
    wrong: list[int] = []
    """Indices into `cells`."""
    sources: list[tuple[str, int] | None] = []
    """Per cell, the input and the flat index of the element that it holds, where that is known."""


class Comparison(Struct):
    expected: Grid | None
    actual: Grid | None


class Finding(Struct, kw_only=True):
    id: str
    target: str
    op: str
    status: Literal["defect"]
    kind: Kind
    trigger: str
    repro: str
    call: str
    """The call, as the framework spells it."""
    explanation: str
    cases: int
    """How many of the run's failing cases it explains."""
    systematic: bool = False
    """Whether the cases that no seed changes met it."""
    regression: Regression = ""
    """Set if the baseline records its cases as passing, and they now fail or are unsupported."""
    failure_rate: float | None = None
    """For an intermittent defect, the share of the repeats of its case that failed."""
    entry: str = ""
    """The id of the baseline's entry for this cause, if the run had a baseline that lists it."""
    note: str = ""
    link: str = ""
    """These two are the entry's."""
    elsewhere: dict[str, str] = {}
    """By target, the status of the same case there, or the kind of its defect."""
    also: list[Finding] = []
    """Other ways in which the same cause shows, in this op or another, each with its own repro."""
    native_trace: list[str] = []
    inputs: list[Grid] = []
    comparisons: list[Comparison] = []
    symptom: Symptom
    predicate: Trigger
    margins: list[Margin] = []
    case: Case
    script: str
    """The text of the repro."""

    @classmethod
    def of(cls, target: str, case: Case, kind: Kind, digest: str, **account: Any) -> Finding:
        """A new one, named by the digest of its cause."""
        op = case.call.op
        name = slug(f"{target}-{op}-{kind}-{digest}")
        named: dict[str, Any] = {"id": name, "repro": repro_of(name), "status": "defect", "cases": 0}
        return cls(target=target, op=op, kind=kind, case=case, **named, **account)

    def mark_as_regression(self) -> None:
        """The id changes too, since a known finding may have the same signature and trigger."""
        self.regression, self.id = "result", f"{self.id}-regression"
        self.repro = repro_of(self.id)

    def shapes(self) -> list[Finding]:
        return [self, *self.also]


class Listed(Struct):
    """One shape of a cause that a baseline lists for a target."""

    entry: str
    target: str
    symptom: Symptom
    predicate: Trigger
    case: Case
    margins: list[Margin] = []


class Fixed(Struct):
    """An entry of the baseline whose cases all pass."""

    entry: str
    target: str
    op: str
    kind: Kind
    trigger: str


class Unconfirmed(Struct):
    """A failure that did not recur alone, and that no earlier case could be shown to cause."""

    target: str
    op: str
    kind: Kind
    call: str
    detail: str
    case: Case
    entry: str = ""
    """The id of the baseline's entry for such failures. Without one, the failure fails the run."""

    def convert_to_finding(self) -> Finding:
        """Return it in the form that baselines and comparisons take. It has no repro."""
        return Finding.of(
            self.target,
            self.case,
            self.kind,
            "unreproduced",
            trigger="a failure that no case reproduces",
            call=self.call,
            explanation=self.detail,
            entry=self.entry,
            symptom=Symptom(self.kind, ""),
            predicate=Trigger(UNREPRODUCED, (), {}),
            script="",
        )


class Replayed(Struct):
    """How far an entry of the baseline is from being fixed."""

    entry: Fixed
    shapes: int
    passed: int


class Haul(Struct):
    """What the searches brought in, before findings were joined across ops."""

    findings: list[Finding]
    explained: dict[str, int]
    """How many failures each finding explains, by its id."""
    replayed: list[Replayed] = []


class Shard(Struct):
    """What a part of a run keeps, so that the parts together give just what the whole run would."""

    index: int
    count: int
    command: str
    ops: list[str]
    """These two are the whole run's."""
    baseline: str
    """A digest of the entries that applied."""
    haul: Haul
    interpreters: list[str] = []
    """The interpreters that the targets name."""


class Results(Struct, kw_only=True):
    format: int = FORMAT
    conform: str
    command: str = ""
    """Repeats the run."""
    seed: int
    time: float | None = None
    """How long the run was asked to search, or None for the fixed amount of work."""
    size: Size = "small"
    seconds: float
    triage_share: float
    """The part of the working time that went into shrinking, grouping and confirming."""
    ops: list[str]
    targets: list[TargetResult]
    findings: list[Finding]
    unconfirmed: list[Unconfirmed] = []
    complete: bool = True
    """False if the run was stopped, or if a shard of it is missing."""
    gaps: list[str] = []
    """Why it is not complete, in sentences."""
    shard: Shard | None = None
    merged: bool = False
    """Whether `conform report` wrote it."""
    baseline: str = ""
    """The name of the baseline file, if there was one."""
    fixed: list[Fixed] = []
    dialects: dict[str, dict[str, str]] = field(default_factory=dict)
    """By target, the source of each dialect that was met."""
    coverage: dict[str, dict[str, int]] = field(default_factory=dict)
    """By op, how many cases had each feature."""

    def shapes(self) -> list[Finding]:
        """Every finding, and every other way in which one shows."""
        return [shape for finding in self.findings for shape in finding.shapes()]

    @property
    def checks(self) -> int:
        return sum(target.checks for target in self.targets)

    @property
    def new(self) -> list[Finding]:
        """The findings that no baseline lists."""
        return [finding for finding in self.findings if not finding.entry]

    @property
    def new_unconfirmed(self) -> list[Unconfirmed]:
        return [failure for failure in self.unconfirmed if not failure.entry]

    @property
    def exit_code(self) -> int:
        return 2 if not self.complete else 1 if self.new or self.new_unconfirmed else 0

    def add_gap(self, gap: str) -> None:
        self.complete = False
        self.gaps = list(dict.fromkeys([*self.gaps, sanitize_text(gap)]))
