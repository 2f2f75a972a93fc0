"""The ops that say what a subscript says. Frameworks tend to build one of such a pair on the other."""

SUBSCRIPT_FOR = {
    "slice": ("reads", "slices"),
    "strided_slice": ("reads", "slices"),
    "slice_scatter": ("writes", "slices"),
    "select_scatter": ("writes", "slices"),
    "masked_select": ("reads", "a mask"),
    "masked_fill": ("writes", "a mask"),
    "where": ("writes", "a mask"),
    "index_put": ("writes", "indices"),
    "index_fill": ("writes", "indices"),
}
