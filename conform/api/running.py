"""Search for defects."""

import shlex
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from conform import engine, merge, storage
from conform.api.arguments import DEFAULT_OUT, Names, Place, Targets, names_of, shard_of, targets_of, vet
from conform.api.outputs import Outputs, require_checks
from conform.baseline import file
from conform.baseline.gate import Gate
from conform.engine import Campaign, Ending, Known, Listener, silent
from conform.engine.signals import braked
from conform.errors import ConformError
from conform.redaction import sanitize_text
from conform.reference import OPS
from conform.results import Results, Shard, Size
from conform.targets.spec import Target


class Interrupted(KeyboardInterrupt):
    """Ctrl-C or SIGTERM stopped a run. What it had done is in `results`, and has been written."""

    def __init__(self, results: Results) -> None:
        super().__init__(*results.gaps)
        self.results = results


def run(
    targets: Targets = (),
    ops: Names = (),
    *,
    seed: int = 0,
    time: float | None = None,
    jobs: int | None = None,
    out: Place | None = DEFAULT_OUT,
    baseline: Place | None = None,
    shard: str | tuple[int, int] | None = None,
    size: Size = "small",
    imports: Names = (),
    scheduler: str | None = None,
    junit: Place | None = None,
    markdown: Place | None = None,
    on_event: Listener = silent,
) -> Results:
    """Check ops on targets, and write the report to `out` unless that is None.

    By default: all ops, on NumPy and every framework installed beside conform, on all cores.
    A run that is stopped writes what it has, and then raises `Interrupted` or the error that stopped it.
    """
    named_ops, part = names_of(ops), (1, 1) if shard is None else shard_of(shard)
    campaign = Campaign([], named_ops or sorted(OPS), seed, time, size, part, jobs, scheduler)
    vet(campaign)
    outputs = Outputs(out, junit, markdown)
    outputs.validate(baseline)
    if out is not None:
        storage.mark_outdated(Path(out))
    with braked() as brake:
        try:
            campaign = campaign._replace(targets=_select_targets(targets, imports, campaign.ops))
            gate = None if baseline is None else Gate(file.load(Path(baseline).expanduser()), baseline, size)
            if gate and (parts := gate.parts_needed([each.name for each in campaign.targets], campaign.ops)):
                on_event(
                    f"Also checking {', '.join(parts)}, whose known defects show in the ops that were named."
                )
                campaign = campaign._replace(ops=[*campaign.ops, *parts])
            outputs.claim()
            ending = engine.run(
                campaign, lambda *arguments: _read_gate(gate, on_event, *arguments), brake, on_event
            )
            results, error = ending.results, ending.error
            if isinstance(error, Exception) and not results.checks:
                raise error
            # A shard may well be dealt nothing that can run.
            if not error and part[1] == 1 and not ending.haul.findings:
                require_checks(results)
        except BaseException as early_error:
            outputs.record_failure(str(early_error))
            if isinstance(early_error, Exception):
                outputs.invalidate_report()
            raise
        results.command = sanitize_text(_format_command(campaign, named_ops, baseline))
        try:
            _complete_results(ending, campaign, gate, shard is not None)
            outputs.write(results)
        except Exception as late_error:
            outputs.record_failure(str(late_error))
            _rescue_results(ending, late_error)
            raise
    if isinstance(error, KeyboardInterrupt) or (brake.pulled and not error):
        raise Interrupted(results) from None
    if error:
        raise error
    return results


def _select_targets(targets: Targets, imports: Names, ops: Sequence[str]) -> list[Target]:
    """A target that was named has to run. A default target is left out if it has none of `ops`."""
    specs = [targets] if isinstance(targets, str | Target) else list(targets)
    selected = targets_of(specs, imports)
    return selected if specs else [each for each in selected if any(map(each.adapter.has, ops))] or selected


def _read_gate(gate: Gate | None, on_event: Listener, versions: dict[str, str], ops: Sequence[str]) -> Known:
    if not gate:
        return Known()
    for remark in gate.remarks(versions):
        on_event(remark)
    return Known(gate.listed(versions, ops), gate.get_pass_records(versions))


def _complete_results(ending: Ending, campaign: Campaign, gate: Gate | None, is_shard: bool) -> None:
    results, haul, passing, _ = ending
    versions = {target.name: target.version for target in results.targets}
    if gate:
        results.baseline = sanitize_text(str(gate.path))
        gate.annotate(haul, passing, versions)
    index, count = campaign.shard
    if is_shard:
        digest = gate.digest(versions) if gate else ""
        interpreters = sorted(sanitize_text(each.python) for each in campaign.targets if each.python)
        results.shard = Shard(index, count, results.command, list(campaign.ops), digest, haul, interpreters)
        results.command += f" --shard {index}/{count}"
    merge.settle(results, haul)
    if count == 1:
        merge.report_unchecked_targets(results)


def _rescue_results(ending: Ending, error: Exception) -> None:
    """Save the results of a finished search that could not be completed or written, and say where."""
    results = ending.results
    if not results.findings and ending.haul.findings:
        results.findings = ending.haul.findings
        results.add_gap("An error ended the run before its findings were grouped.")
    with suppress(ConformError):
        error.add_note(f"The results of the search are saved in {storage.save_rescue_copy(results)}.")


def _format_command(campaign: Campaign, ops: Sequence[str], baseline: Place | None) -> str:
    options = [("--target", target.spec) for target in campaign.targets] + [("--op", op) for op in ops]
    modules = dict.fromkeys(module for target in campaign.targets for module in target.imports)
    options += [*(("--import", module) for module in modules), ("--seed", str(campaign.seed))]
    options += [("--time", f"{campaign.seconds:g}")] if campaign.seconds else []
    options += [("--size", campaign.size)] if campaign.size != "small" else []
    options += [("--baseline", str(baseline))] if baseline is not None else []
    return shlex.join(["conform", "run", *(word for option in options for word in option)])
