"""What changes in an adapter when its tensors live on a device."""

from textwrap import indent

from conform.adapters.adapter import Adapter

PATIENCE = 10
"""A device loads or compiles each kernel when it is first used."""
DEVICE_FAULT = (
    r"illegal (memory access|instruction)|misaligned address|unspecified launch failure"
    r"|cudaError(Illegal|Launch(?!OutOfResources)|Misaligned)|CUDA_ERROR_(ILLEGAL|MISALIGNED|LAUNCH_FAILED)"
    r"|DEVICE_LOST"
)
"""Matches the device's equivalent of a segmentation fault, which is never a correct rejection."""
POISONED = f"AcceleratorError|device-side assert|cudaErrorAssert|{DEVICE_FAULT}"


def place_on(
    adapter: Adapter,
    device: str,
    device_of: str = "",
    *,
    kind: str = "",
    present: str = "",
    eager: bool = True,
) -> None:
    """Call this last in `__init__`, once the adapter's snippets build tensors on `device`.

    `device_of` is source for the kind of device that `{t}` is on, which has to be `kind`: by default,
    `device` without its number. Each worker then proves that with one tensor before its first case. After
    that, a tensor that is elsewhere has a dtype such as "float32 on cpu", which no case expects.
    `present` is a condition to test first, for a framework that aborts when the device is absent.
    Unless the adapter is `eager`, it has no tensor outside a case, and only its prologue is tried.
    """
    adapter.device, kind = device, kind or device.partition(":")[0]
    adapter.patience *= PATIENCE
    adapter.poisoned += f"|{POISONED}"
    lines = [*[f"assert {present}, 'it finds none'"] * bool(present), *adapter.prologue]
    if eager:
        lines += [
            adapter.tensor.format(name="probe", array="np.ones(2, 'float32')", shape=[2], dtype="float32"),
            f"assert {adapter.numpy.format(t='probe')}.tolist() == [1, 1], 'a tensor came back changed'",
        ]
    if eager and device_of:
        place = device_of.format(t="probe")
        lines.append(f"assert {place} == {kind!r}, 'a tensor that was sent there is on ' + {place}")
        elsewhere = f"'' if {device_of} == {kind!r} else ' on ' + {device_of}"
        adapter.dtype_of = f"({adapter.dtype_of}) + ({elsewhere})"
    absent = f"{adapter.name} cannot use the device {device!r} here: "
    advice = (
        "\nIf a module registers the device, name it with --import MODULE. If another build of the framework "
        "has it, add @PYTHON to the target. `conform targets` lists the modes."
        + f" For the CPU, write {adapter.name}:cpu."
        * (type(adapter).device == "cpu")
    )
    trial = indent("\n".join(lines), "    ")
    refusal = f"raise RuntimeError({absent!r} + str(error).strip()[:600] + {advice!r})"
    adapter.start_up = (f"try:\n{trial}\nexcept Exception as error:\n    {refusal}", *adapter.start_up)
