"""What assignment means when the value is a view of x."""

import numpy as np

from conform.case import Call, Data, Index, Mask, Slice, View
from conform.reference import Meaning


def assigning_the_head_of_x(entry):
    return Meaning(Call.of("setitem", x=Data("x", (4,)), key=(entry,), value=View((Slice(None, 3),))))


def test_under_a_whole_mask_it_is_unspecified_because_numpy_depends_on_the_layout_there():
    mask = (True, False, True, True)
    contiguous, stepped = np.arange(4.0), np.arange(4.0).repeat(2)[::2]
    for x in (contiguous, stepped):
        x[np.array(mask)] = x[:3]
    assert contiguous.tolist() != stepped.tolist()
    assert assigning_the_head_of_x(Mask("mask", (4,), values=mask)).unspecified


def test_under_an_index_the_value_is_read_first():
    meaning = assigning_the_head_of_x(Index("index", (3,), values=(0, 2, 3)))
    assert meaning.wiring.source.tolist() == [0, 1, 1, 2]
