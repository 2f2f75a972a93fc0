"""The reference against the inputs that torch's own tests use. Run with `-s` to see the counts."""

import warnings
from collections import Counter
from functools import cache

import pytest
import torch
from torch.testing._internal.common_methods_invocations import op_db

from conform.dtypes import DTYPES
from conform.reference import Meaning
from tests.reference import evaluate
from tests.reference.opinfo import CATEGORIES, TRANSLATIONS, Inexpressible, translate, translation_of

ENTRIES = {entry.full_name: entry for entry in op_db if translation_of(entry)}
SAMPLE_AGREES, ERROR_AGREES = "sample agrees", "error input agrees"


def known_difference(meaning):
    """The category of a call that torch accepts and the reference does not."""
    if meaning.broken == "a squeezed axis does not have size 1":
        return "squeeze of a longer axis"
    return None


def judge_sample(entry, sample):
    call, arrays = translate(entry, sample)
    meaning = Meaning(call)
    if meaning.broken:
        return known_difference(meaning) or f"torch accepts {call}, but {meaning.broken}"
    returned = entry(sample.input, *sample.args, **sample.kwargs)
    outputs = [tensor.numpy() for tensor in ([returned] if torch.is_tensor(returned) else returned)]
    agrees = evaluate.admits(meaning, arrays, DTYPES[arrays["x"].dtype.name], outputs)
    return SAMPLE_AGREES if agrees else f"torch gives another result for {call}"


def judge_error(entry, sample):
    meaning = Meaning(translate(entry, sample)[0])
    return ERROR_AGREES if meaning.broken or meaning.plan.latitude else f"torch refuses {meaning.call}"


@cache
def verdicts(name):
    entry, found = ENTRIES[name], Counter()
    with warnings.catch_warnings(), torch.random.fork_rng(devices=[]):
        warnings.simplefilter("ignore")
        torch.manual_seed(0)
        # The reference inputs are the sample inputs and, for some entries, more.
        trials = [(judge_sample, sample) for sample in entry.reference_inputs("cpu", torch.float64)]
        if entry.error_inputs_func:
            trials += [(judge_error, error.sample_input) for error in entry.error_inputs("cpu")]
        for judge, sample in trials:
            try:
                found[judge(entry, sample)] += 1
            except Inexpressible as category:
                found[str(category)] += 1
    return found


@pytest.mark.parametrize("name", ENTRIES)
def test_each_input_agrees_or_falls_in_a_named_category(name):
    assert set(verdicts(name)) - {SAMPLE_AGREES, ERROR_AGREES, *CATEGORIES} == set()
    assert verdicts(name)[SAMPLE_AGREES]


def test_most_inputs_agree_and_no_category_or_translation_is_idle():
    total = sum(map(verdicts, ENTRIES), Counter())
    print(f"\n{len(ENTRIES)} entries", *(f"{n} {verdict}" for verdict, n in total.most_common()), sep="\n")
    assert total[SAMPLE_AGREES] >= 600
    assert total[ERROR_AGREES] >= 50
    assert set(CATEGORIES) <= set(total)
    assert set(TRANSLATIONS) <= {entry.name for entry in ENTRIES.values()}
