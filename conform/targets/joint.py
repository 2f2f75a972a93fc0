"""Several cases as one compiled function, since most of what a compiler costs is paid per graph."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from conform.adapters.function import definition
from conform.adapters.script import LEAF, Script
from conform.outcome import Outcome
from conform.targets.client import Program, proved, unpacked_program_of


def joint_program(scripts: Sequence[Script], compiler: str) -> bytes:
    """One program that makes each script's call, and then takes all their gradients in one pass."""
    adapter = scripts[0].adapter
    joint = Program([], [], [], [([], []), ([], []), ([], [])])
    build, (_, results), (probe, probed) = joint.phases[0][0], *joint.phases[1:]
    parameters: list[str] = []
    calls, targets, outputs, seeds = [], [], [], []
    for number, script in enumerate(scripts):
        own, program, function = _renamer(script, number), unpacked_program_of(script), script.function
        assert function
        joint.tensors.extend((own(name), *rest) for name, *rest in program.tensors)
        joint.specifications.extend((own(name), *rest) for name, *rest in program.specifications)
        returned = function.fresh_results
        build += map(own, [*program.phases[0][0], function.defined(function.names, returned)])
        parameters += map(own, function.names)
        calls.append(own(f"f({', '.join(function.names)})"))
        targets.append(own(f"({', '.join(returned)})") if returned else "_")
        for reads, (_, parts) in zip((results, probed), program.phases[1:]):
            reads += [(f"{number} {part}", own(source)) for part, source in parts]
        if script.derivatives:
            outputs += [own(output) for output, seed in function.seeds.items() if seed]
            seeds += [own(seed) for seed in function.seeds.values() if seed]
        else:
            probe += map(own, script.probe)
    build.append(definition("together", parameters, [f"return [{', '.join(calls)}]"]))
    call = f"[{', '.join(targets)}] = {compiler.format(f='together')}({', '.join(parameters)})"
    joint.phases[1][0].extend(proved(adapter, [call]))
    if outputs:
        lists = {"outputs": f"[{', '.join(outputs)}]", "seeds": f"[{', '.join(seeds)}]"}
        probe.insert(0, adapter.backward_several.format_map(lists))
    return joint.packed()


def separated(joint: Outcome, count: int) -> list[Outcome]:
    outcomes = [Outcome({}) for _ in range(count)]
    for name, readings in joint.seen.items():
        number, part = name.split()
        outcomes[int(number)].seen[part] = readings
    return outcomes


def _renamer(script: Script, number: int) -> Callable[[str], str]:
    """Gives a script's variables names that no other script in the program has."""
    names = "|".join([*script.data, *script.views, LEAF, "f", "y", "out", r"step\d+"])
    return partial(re.compile(rf"(?<![.\w'])({names})(_data)?\b(?!=)").sub, rf"case{number}_\g<0>")
