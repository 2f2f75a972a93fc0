"""Results as JUnit XML: a suite for each target, and a test for each op, finding and fixed entry."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from conform.report.wording import counted, describe_trigger, printable
from conform.results import Finding, Results, TargetResult

COUNTS = {"failures": "failure", "errors": "error", "skipped": "skipped"}


def render(results: Results) -> str:
    root = Element("testsuites", name="conform", time=str(results.seconds))
    for target in results.targets:
        suite = SubElement(root, "testsuite", name=target.name)
        properties = SubElement(suite, "properties")
        for name, value in {
            "version": target.version,
            "seed": results.seed,
            "command": results.command,
        }.items():
            SubElement(properties, "property", name=name, value=str(value))
        suite.extend(list(_tests(results, target)))
    if not results.complete:
        SubElement(root, "testsuite", name="conform").append(
            _test("conform", "the run is complete", "error", " ".join(results.gaps))
        )
    for group in (root, *root):
        group.set("tests", str(len(group.findall(".//testcase"))))
        for name, tag in COUNTS.items():
            group.set(name, str(len(group.findall(f".//testcase/{tag}"))))
    # XML has no way to write most control characters, and a framework's error may hold any.
    for element in root.iter():
        element.text = element.text and printable(element.text)
        element.attrib = {name: printable(value) for name, value in element.items()}
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'


def _test(place: str, name: str, outcome: str = "", message: str = "", text: str = "") -> Element:
    test = Element("testcase", classname=place, name=name)
    if outcome:
        SubElement(test, outcome, {"message": message} if message else {}).text = text
    return test


def _tests(results: Results, target: TargetResult) -> Iterator[Element]:
    findings = [finding for finding in results.findings if finding.target == target.name]
    for op in sorted({*target.ops, *target.unfinished}):
        if op in target.unfinished:
            yield _test(target.name, op, "skipped", "stopped before the end")
        elif not target.tried(op):
            yield _test(target.name, op, "skipped", "unsupported")
        elif any(finding.op == op and not finding.entry for finding in findings):
            # Its findings stand for it, so that each defect is one failure.
            continue
        elif failed := target.ops[op].defect:
            yield _test(target.name, op, "skipped", f"{counted(failed, 'case')} failed, as findings explain")
        else:
            yield _test(target.name, op, "system-out", text=counted(target.ops[op].checks, "check"))
    for finding in findings:
        place = f"{target.name}.{finding.op}"
        if finding.entry:
            reason = " ".join(filter(None, [f"known: {finding.trigger}.", finding.note, finding.link]))
            yield _test(place, finding.entry, "skipped", reason)
        else:
            yield _test(
                place,
                finding.id,
                "failure",
                f"{finding.kind}: {describe_trigger(finding)}",
                _account(finding),
            )
    for number, failure in enumerate(results.unconfirmed, 1):
        if failure.target == target.name:
            yield _test(
                f"{target.name}.{failure.op}",
                f"unreproduced failure {number}",
                "skipped" if failure.entry else "failure",
                f"{failure.kind}: no case reproduces it",
                f"{failure.call}\n{failure.detail}",
            )
    for fixed in results.fixed:
        if fixed.target == target.name:
            yield _test(
                f"{target.name}.{fixed.op}", fixed.entry, "system-out", text=f"fixed: {fixed.trigger}"
            )


def _account(finding: Finding) -> str:
    return f"{finding.call}\n{finding.explanation}\n\n# {finding.repro}\n{finding.script}"
