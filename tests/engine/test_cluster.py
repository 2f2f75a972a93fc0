"""Runs on a real Dask cluster, on loopback."""

import os
import signal
import socket
from pathlib import Path

import pytest
from distributed import Client, LocalCluster
from msgspec.structs import replace

import conform
from conform.campaign import Progress
from conform.engine import Started, cluster
from tests.faults import WRONG_ON_NEGATIVE_AXIS, faulty_numpy
from tests.processes import eventually

OPS = ["flip", "unsqueeze"]


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    quiet = {"dashboard_address": "127.0.0.1:0", "scheduler_kwargs": {"dashboard": False}}
    with (
        LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            host="127.0.0.1",
            local_directory=str(tmp_path_factory.mktemp("dask")),
            **quiet,
        ) as local,
        Client(local, set_as_default=False) as client,
    ):
        yield client


def servers(client):
    """The processes that the workers have started."""
    pids = client.run(os.getpid).values()
    return [
        each
        for pid in pids
        for path in Path(f"/proc/{pid}/task").glob("*/children")
        for each in path.read_text().split()
    ]


def test_a_cluster_that_loses_a_worker_gives_what_one_machine_does(client):
    target, pids, killed = faulty_numpy(WRONG_ON_NEGATIVE_AXIS), client.run(os.getpid), []

    def kill_midway(event):
        if isinstance(event, Progress) and event.op == "flip" and not killed:
            busy = client.processing().items()
            killed.extend(worker for worker, keys in busy if any(key.endswith("flip") for key in keys))
            os.kill(pids[killed[0]], signal.SIGKILL)

    there = conform.run(target, OPS, scheduler=client.scheduler.address, out=None, on_event=kill_midway)
    here = conform.run(target, OPS, out=None)
    assert killed[0] not in client.nthreads()
    assert here.findings
    assert replace(there, seconds=here.seconds, triage_share=here.triage_share) == here
    assert eventually(lambda: not servers(client))


def test_a_stopped_run_ends_its_work_on_the_cluster(client, tmp_path):
    def stop(event):
        if isinstance(event, Progress):
            assert servers(client)
            raise KeyboardInterrupt

    with pytest.raises(conform.Interrupted):
        conform.run(
            "numpy", "flip", time=600, scheduler=client.scheduler.address, out=tmp_path, on_event=stop
        )
    assert conform.load(tmp_path).targets[0].unfinished["flip"]
    assert eventually(lambda: not servers(client))


def test_an_adapter_from_a_file_is_found_by_workers_in_another_folder(client, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (file := tmp_path / "mine.py").write_text("from conform.adapters import NumPy\nclass Mine(NumPy): pass\n")
    assert conform.run(file.name, "flip", time=0.1, scheduler=client.scheduler.address, out=None).checks


def test_a_mistake_on_a_worker_is_told_as_it_would_be_here(client, command):
    command("run", "-t", "numpy@/no/python", "--scheduler", client.scheduler.address).refused("no Python at")


def test_workers_with_another_version_are_refused(client):
    def pretend(event):
        if isinstance(event, Started):
            event.versions["numpy"] = "0.1"

    with pytest.raises(conform.ConformError, match=r"has numpy .*, and this run is of 0\.1"):
        conform.run("numpy", "flip", scheduler=client.scheduler.address, out=None, on_event=pretend)


def test_a_scheduler_that_does_not_answer_is_named(command, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = "tcp://{}:{}".format(*closed.getsockname())
        command("run", "-t", "numpy", "--scheduler", address).refused("Cannot reach", address)
