"""Target specs."""

import pytest

from conform.adapters import ADAPTERS
from conform.adapters.oneflow import OneFlow
from conform.errors import ConformError
from conform.targets.spec import Target, installed_version, parse, parse_all, parse_stored, same_release


@pytest.mark.parametrize(
    ("spec", "name", "mode", "version", "python"),
    [
        ("torch", "torch", "", None, None),
        (" torch:cpu ", "torch", "", None, None),
        ("torch==2.13.0+cpu", "torch==2.13.0+cpu", "", "2.13.0+cpu", None),
        ("torch:cuda:1", "torch:cuda:1", "", None, None),
        ("cupy:cuda", "cupy", "", None, None),
        ("paddle:npu:static", "paddle:npu:static", "static", None, None),
        ("paddle:cpu:static", "paddle:static", "static", None, None),
        ("paddle==3.0.0rc1:static@/a b/c:d@e", "paddle==3.0.0rc1:static", "static", "3.0.0rc1", "/a b/c:d@e"),
    ],
)
def test_a_spec_is_read_into_its_parts(spec, name, mode, version, python):
    target = parse(spec)
    assert (target.name, target.adapter.mode, target.version, target.python) == (name, mode, version, python)
    assert parse(target.spec) == target


@pytest.mark.parametrize(
    ("spec", "words"),
    [
        ("paddle:cuda:statc", "Did you mean 'paddle:cuda:static'"),
        ("paddle:Static", "Did you mean 'paddle:static'"),
        ("paddle:static:cuda", "The device comes first"),
        ("torch:static", "Choose from: torch:cpu"),
        ("torch:cuda:x:y", "as in cuda or cuda:1"),
        ("numpy:cuda", "Choose from: numpy:cpu"),
        ("cupy:cpu", "Write cupy"),
    ],
)
def test_a_wrong_device_or_mode_is_refused_with_a_fix(spec, words):
    with pytest.raises(ConformError, match=words):
        parse(spec)


def test_modules_are_imported_first_and_only_where_asked():
    (target,) = parse_all(["torch"], ["vendor.backend"])
    assert target.adapter.imports == ("import vendor.backend", *parse("torch").adapter.imports)


@pytest.mark.parametrize("module", ["", "os; print(1)", "a b", "my-backend", "lib/backend.py", ".a", "class"])
def test_only_the_name_of_a_module_is_imported(module):
    with pytest.raises(ConformError, match="name of a module"):
        parse_all(["torch"], [module])


def test_a_stored_name_keeps_its_device_and_loses_its_interpreter():
    assert parse_stored("torch:cuda@/bin/sh") == parse("torch:cuda")


def test_the_default_is_every_installed_framework():
    assert {"numpy", "torch", "jax"} <= {target.name for target in parse_all([])}
    assert not any(target.adapter.mode for target in parse_all([]))


def test_a_target_named_twice_runs_once():
    assert parse_all(["torch", "torch:cpu"]) == [parse("torch")]


def test_two_builds_of_a_framework_are_told_apart():
    targets = parse_all(["torch", "torch@/a", "torch@/b"])
    assert (
        [target.name for target in targets] == [t.spec for t in targets] == ["torch", "torch@/a", "torch@/b"]
    )


def test_two_adapters_cannot_share_a_name():
    with pytest.raises(ConformError, match="one name"):
        parse_all([Target("same", adapter) for adapter in ADAPTERS[:2]])


def test_a_folder_named_after_a_framework_is_not_an_installation(tmp_path, monkeypatch):
    adapter = OneFlow()
    adapter.module = "just_a_checkout"
    (tmp_path / adapter.module).mkdir()
    monkeypatch.syspath_prepend(tmp_path)
    assert installed_version(adapter) is None


@pytest.mark.parametrize(
    ("asked", "found", "same"),
    [
        ("2.6", "2.6.0", True),
        ("2.6", "2.6.2", False),
        ("2.13.0", "2.13.0+cpu", True),
        ("1", "unknown", False),
    ],
)
def test_a_pin_is_met_as_in_pip(asked, found, same):
    assert same_release(asked, found) == same
