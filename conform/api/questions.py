"""Put one case to the reference and to each target."""

from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from conform import engine, storage
from conform.api.arguments import DEFAULT_OUT, Names, Targets, targets_of
from conform.case import Case, Data, Variant
from conform.engine import Listener, silent
from conform.errors import ConformError
from conform.large import is_large
from conform.question.answers import Answer, answers
from conform.question.expression import parse_call
from conform.question.vetting import trial_of
from conform.results import NOT_REPRODUCIBLE_BY_ONE_CALL
from conform.strategies import Variants
from conform.targets.spec import parse_stored


def replay(
    what: str | Path,
    targets: Targets = (),
    *,
    results: str | Path = DEFAULT_OUT,
    imports: Names = (),
    on_event: Listener = silent,
) -> list[Answer]:
    """Run a finding or a saved case again. The reference's answer comes first.

    `what` is the id of a finding in `results`, the path of its repro, or a JSON file with a case. A finding
    runs on its own target by default.
    """
    path = Path(what)
    if path.suffix.lower() == ".json":
        return _ask(storage.load_case(path), targets, imports, on_event)
    if path.suffix == ".py":
        what, results = path.stem, path.absolute().parent.parent
    findings = {shape.id: shape for shape in storage.load(results).shapes()}
    if not (finding := findings.get(str(what))):
        nearest = "".join(f" Did you mean {name}?" for name in get_close_matches(str(what), findings, n=1))
        raise ConformError(
            f"The run in {results} has no finding {what}.{nearest or ' Its report lists them.'}"
        )
    if is_large(finding):
        raise ConformError(f"{what} needs tensors too large to show. Run its script, {finding.repro}.")
    if finding.predicate.needs in NOT_REPRODUCIBLE_BY_ONE_CALL:
        raise ConformError(
            f"{what} fails only after an earlier call or intermittently, and replay makes one call. "
            f"Run its script, {finding.repro}."
        )
    return _ask(finding.case, targets or parse_stored(finding.target), imports, on_event)


def try_call(
    expression: str,
    operands: Mapping[str, Any] | None = None,
    targets: Targets = (),
    *,
    dtype: str | None = None,
    imports: Names = (),
    on_event: Listener = silent,
) -> list[Answer]:
    """The result and gradients of one call, as the reference and then each target gives them.

    `operands` gives each name in the expression an array, a nested list, or a shape such as "2x3".
    """
    call = parse_call(expression, operands or {})
    imaginary = any("j" in text for data in call.operands() if isinstance(data, Data) for text in data.given)
    dtype = dtype or ("complex64" if imaginary else "float32")
    variants = Variants(trial_of(Case(call, Variant(dtype))).meaning)
    return _ask(
        Case(call, variants.fitted(Variant(dtype, probe="reverse"))),
        targets,
        imports,
        on_event,
        is_exhaustive=True,
    )


def _ask(
    case: Case, targets: Targets, imports: Names, on_event: Listener, is_exhaustive: bool = False
) -> list[Answer]:
    trial = trial_of(case)
    with engine.endpoints_of(targets_of(targets, imports), on_event) as endpoints:
        return answers(trial, endpoints, is_exhaustive)
