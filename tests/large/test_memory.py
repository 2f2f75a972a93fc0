import pytest

from conform.large import memory

GB = 2**30
VERSION_2 = {
    "proc/self/cgroup": "0::/pod/job\n",
    "sys/fs/cgroup/pod/job/memory.max": "max\n",
    "sys/fs/cgroup/pod/job/memory.current": f"{GB}\n",
    "sys/fs/cgroup/pod/memory.max": f"{8 * GB}\n",
    "sys/fs/cgroup/pod/memory.current": f"{3 * GB}\n",
    "sys/fs/cgroup/pod/memory.stat": f"anon 5\ninactive_file {GB}\n",
}
VERSION_1_IN_A_CONTAINER = {
    "proc/self/cgroup": "5:cpu,cpuacct:/docker/1\n4:memory:/docker/1\n0::/\n",
    "sys/fs/cgroup/memory/memory.limit_in_bytes": f"{4 * GB}\n",
    "sys/fs/cgroup/memory/memory.usage_in_bytes": f"{GB}\n",
    "sys/fs/cgroup/memory/memory.stat": "inactive_file 7\ntotal_inactive_file 0\n",
}


@pytest.mark.parametrize(
    ("files", "gigabytes"),
    [({"proc/self/cgroup": "0::/\n"}, 20), (VERSION_2, 6), (VERSION_1_IN_A_CONTAINER, 3)],
)
def test_free_memory_is_the_least_that_the_machine_and_any_control_group_leave(tmp_path, files, gigabytes):
    for name, text in {"proc/meminfo": f"MemFree: 1 kB\nMemAvailable:   {20 * 2**20} kB\n", **files}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert memory.free(tmp_path) == gigabytes * GB - memory.RESERVE
