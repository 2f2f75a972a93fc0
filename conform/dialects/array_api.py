"""What the array API standard leaves to a library, where the call alone does not show it."""

from conform.dialects import readings

ARRAY_API = (
    readings.small_ints_as_masks(
        "the standard's Integer Array Indexing requires only the default index dtype, and warns of uint8",
        "uint8",
    ),
)
