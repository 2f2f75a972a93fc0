"""The reasons for taking two smallest cases that differ to be one defect."""

from collections.abc import Callable, Iterable

from conform.results import AFTER_AN_EARLIER_CALL, NOT_REPRODUCIBLE_BY_ONE_CALL, Symptom
from conform.strategies.chains import MADE_OF
from conform.triage.profile import EMPTINESS, LIMITS, Profile


def compatible(one: Symptom, other: Symptom) -> bool:
    """Whether two symptoms can have one cause, with little else to go on."""
    kinds = {one.kind, other.kind}
    if one.rule or other.rule:
        # Whatever follows, the fault is that the rule is not checked.
        return one.rule == other.rule
    if (one.where in ("backward", "derivatives")) != (other.where in ("backward", "derivatives")):
        return False
    if kinds == {"crash"}:
        # Two failed checks that name themselves are two checks.
        return not (one.message and other.message) or one.message == other.message
    # Code that refuses cleanly does not also crash, and sharing memory is a matter of its own.
    refuses_and_dies = "rejects-valid" in kinds and "crash" in kinds
    return not refuses_and_dies and (len(kinds) == 1 or "aliasing" not in kinds)


def _one_parser(a: Profile, b: Profile) -> bool:
    """Reading and writing by subscript share the code that takes the key apart."""
    return a.op == b.op or (a.subscript and b.subscript)


def _one_kernel(a: Profile, b: Profile) -> bool:
    return a.op == b.op or (a.idiom is not None and a.idiom == b.idiom)


def _same_parts(a: Profile, b: Profile) -> bool:
    """Two ops that string the same calls together have no words in common for what they need."""
    return a.op != b.op and not set(MADE_OF.get(a.op, ())).isdisjoint(MADE_OF.get(b.op, ()))


def _shared_code(a: Profile, b: Profile) -> bool:
    part = a.op in MADE_OF.get(b.op, ()) or b.op in MADE_OF.get(a.op, ())
    return part or _one_parser(a, b) or _one_kernel(a, b)


def same_words(a: Profile, b: Profile) -> bool:
    """One message comes from one check. Across ops it must also fail for the same reason."""
    one, other = a.symptom, b.symptom
    if not one.message or (one.kind, one.message) != (other.kind, other.message):
        return False
    # A rough trigger lists accidents of its case, which are no reason to keep two apart.
    if one.kind == "rejects-valid" and (_same_parts(a, b) or (a.rough and _shared_code(a, b))):
        return True
    if a.crux != b.crux:
        return _one_parser(a, b) and b.crux not in LIMITS and bool(a.telling) and a.needs <= b.needs
    needed = a.telling, a.marks, one.rule
    # That neither needs anything says nothing of two unrelated ops.
    same_trigger = needed == (b.telling, b.marks, other.rule) and (any(needed) or _shared_code(a, b))
    if one.kind == "crash" and not a.crux:
        # Low-level checks abort on behalf of many callers, each of which lacks a check of its own.
        return same_trigger or (a.op == b.op and bool(a.telling & b.telling))
    return a.op == b.op or same_trigger or bool(a.telling & b.telling)


def same_rule(a: Profile, b: Profile) -> bool:
    """A missing check lets a call through, to do whatever it does next."""
    one, other = a.symptom, b.symptom
    if not (one.rule and other.rule):
        return False
    if one.rule == other.rule:
        alike = (a.telling, a.marks) == (b.telling, b.marks) and (_one_parser(a, b) or _one_kernel(a, b))
        return (a.op == b.op or alike) and a.overlaps(b)
    # One early return for empty tensors skips every check.
    return a.op == b.op and one.kind == other.kind and "nothing is selected" in a.telling & b.telling


def same_crux(a: Profile, b: Profile) -> bool:
    if not a.crux or a.crux != b.crux:
        return False
    if a.crux in LIMITS:
        # A limit is a constant of one kernel, and shows in any way.
        past = [{need for need in each.telling if need.startswith(a.crux)} for each in (a, b)]
        return a.op == b.op and (past[0] == past[1] or a.symptom.kind == b.symptom.kind == "rejects-valid")
    one_sort = set(a.idiom or ()) & set(b.idiom or ())
    # A number that overflows goes on to do harm in either pass, and in any layout.
    one_path = (a.backward, a.marks) == (b.backward, b.marks) or a.crux.endswith("needs more than")
    return one_path and (_one_parser(a, b) or bool(one_sort))


def same_conversion(a: Profile, b: Profile) -> bool:
    """A Python number that takes the wrong dtype is rounded, or refused, or changes the result's dtype."""
    lived = "crash" not in (a.symptom.kind, b.symptom.kind)
    forward = not (a.backward or b.backward)
    return (a.op, a.needs) == (b.op, b.needs) and a.converts and b.converts and lived and forward


def same_trigger(a: Profile, b: Profile) -> bool:
    """The less likely it is that two defects need just the same, the more the symptoms may differ."""
    one, other = a.symptom, b.symptom
    if (a.telling, a.marks) != (b.telling, b.marks) or not a.overlaps(b) or (one.rule and other.rule):
        return False
    if a.op == b.op and (a.marks or (a.narrow and a.needs == b.needs)):
        return True
    if a.marks:
        return _one_kernel(a, b) and one == other
    if a.op != b.op and not a.telling:
        return _one_kernel(a, b) and one == other and bool(set(a.trigger.hints) & set(b.trigger.hints))
    if a.needs != b.needs:
        return False
    if a.telling - EMPTINESS and (_one_parser(a, b) or _one_kernel(a, b)):
        return compatible(one, other)
    two_checks = one.message and other.message
    if one == other:
        return _one_kernel(a, b)
    return a.op == b.op and bool(a.needs) and not two_checks and compatible(one, other)


def nested_trigger(a: Profile, b: Profile) -> bool:
    """One case needs all that the other does and little more, and fails in a like way."""
    one, other = a.symptom, b.symptom
    if (a.op, a.marks, a.narrow, one.rule) != (b.op, b.marks, b.narrow, other.rule):
        return False
    nested = a.telling <= b.telling if a.marks or a.narrow else bool(a.telling) and a.needs <= b.needs
    # A wrong element map can give the right result by luck, and still the wrong gradient.
    by_luck = {one.kind, other.kind} == {"value", "gradient"} and not (b.telling - a.telling) & EMPTINESS
    like = one == other or by_luck
    return nested and like and (bool(a.marks) or a.crux == b.crux) and a.overlaps(b)


def same_frame(a: Profile, b: Profile) -> bool:
    """Two wordless deaths in one function, with something in common."""
    if not a.frame or (a.frame, a.backward, a.narrow) != (b.frame, b.backward, b.narrow):
        return False
    common = a.marks & b.marks or (a.symptom.rule == b.symptom.rule and a.telling & b.telling)
    return bool(common) and not (a.symptom.message or b.symptom.message) and a.overlaps(b)


def inside(a: Profile, b: Profile) -> bool:
    """The second case meets the whole of a narrow trigger, so it suffers from that defect in any event."""
    one, other = a.symptom, b.symptom
    within = a.needs <= b.needs and set(a.trigger.hints) <= set(b.trigger.hints) and a.marks <= b.marks
    if a.op != b.op or one.rule or not (within and a.overlaps(b)):
        return False
    if a.narrow and a.narrow == b.narrow and a.crux == b.crux:
        return True
    # A misplaced write can land anywhere.
    if (one.kind, other.kind, other.message) == ("value", "crash", ""):
        return bool(a.telling or a.marks or "spelling" in a.trigger.settings)
    alike = (a.narrow, a.crux, a.marks) == (b.narrow, b.crux, b.marks) and compatible(one, other)
    return alike and bool(a.telling - EMPTINESS or a.marks)


def same_facts(a: Profile, b: Profile) -> bool:
    return (a.op, a.symptom.kind, a.digest) == (b.op, b.symptom.kind, b.digest)


REASONS: tuple[Callable[[Profile, Profile], bool], ...] = (
    same_facts,
    same_words,
    same_rule,
    same_crux,
    same_trigger,
    same_conversion,
    same_frame,
    nested_trigger,
    inside,
)
"""The strongest first."""


def likest[T](shape: Profile, others: Iterable[tuple[Profile, T]]) -> T | None:
    """What goes with the first profile that the strongest reason ties to this one, if any reason does."""
    if (needs := shape.trigger.needs) in NOT_REPRODUCIBLE_BY_ONE_CALL:
        return next(
            (
                owner
                for other, owner in others
                if (other.trigger.needs, other.symptom) == (needs, shape.symptom)
                and (other.op == shape.op or needs == AFTER_AN_EARLIER_CALL)
            ),
            None,
        )
    others = [pair for pair in others if pair[0].trigger.needs not in NOT_REPRODUCIBLE_BY_ONE_CALL]
    tied = (
        owner for reason in REASONS for other, owner in others if reason(shape, other) or reason(other, shape)
    )
    return next(tied, None)
