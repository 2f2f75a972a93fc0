"""Adapters from a file or an entry point."""

import sys
from textwrap import dedent

import pytest

import conform
from conform.errors import ConformError
from conform.targets import outside
from conform.targets.environments import interpreter
from conform.targets.spec import parse, parse_all, parse_stored
from tests.adapters.written import SOUND, written


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("file", ["mine.py", "numpy.py", "./a b@c/Mine (1).PY"])
def test_a_file_is_a_target_and_its_spec_reads_back(file, tmp_path):
    written(tmp_path / file)
    target = parse(f"{file}==1.0@/opt/python")
    assert (target.name, target.version, target.python) == ("mine==1.0", "1.0", "/opt/python")
    assert parse(target.spec) == target


def test_a_file_saved_on_windows_is_read(tmp_path):
    (tmp_path / "mine.py").write_bytes(("# é\n" + SOUND).replace("\n", "\r\n").encode("utf-8-sig"))
    assert parse("mine.py").name == "mine"


def test_a_file_may_have_devices_and_modes(tmp_path):
    more = """
        def __init__(self, device="cpu"):
            self.device = device

    class Lazy(Mine):
        mode = "lazy"
    """
    (tmp_path / "mine.py").write_text(SOUND + dedent(more))
    target = parse("mine.py:npu:1:lazy")
    assert (target.name, target.adapter.device, target.adapter.mode) == ("mine:npu:1:lazy", "npu:1", "lazy")
    assert parse(target.spec) == target
    assert parse("mine.py").adapter.mode == ""


@pytest.mark.parametrize(
    ("extra", "words"), [("", "no device"), ("def __init__(self, device='cpu'): pass", "`device` is 'cpu'")]
)
def test_a_device_is_never_ignored(extra, words, tmp_path):
    with pytest.raises(ConformError, match=words):
        parse(f"{written(tmp_path / 'mine.py', extra)}:npu")


def test_a_subclass_does_not_pass_for_the_built_in_adapter(tmp_path):
    (tmp_path / "vendor.py").write_text("from conform.adapters import Torch\nclass Vendor(Torch): pass")
    assert [target.name for target in parse_all(["torch", "vendor.py"])] == ["torch", "vendor.py"]


@pytest.mark.parametrize(
    ("extra", "words"),
    [
        ("name = (", r"SyntaxError.*mine\.py, line \d+"),
        ("import no_such_framework", r"(?s)line \d+: ModuleNotFoundError.*`imports`"),
        ("raise SystemExit", "SystemExit"),
        ("del tensor", "`tensor` is missing"),
        ("imports = ('import os')", "needs a comma"),
        ("imports = ('import',)", "`imports` is not Python"),
        ("stride_of = '{t}.strides'", "Did you mean `strides_of`"),
        ("name = 'my lib'", "letters, digits"),
        ("dtypes = {'flaot32'}", "Did you mean 'float32'"),
        ("del dtypes", "NumPy has no bfloat16"),
        ("numpy = '{x}.numpy()'", r"uses \{x\}, but has only \{t\}"),
        ("refusals = '('", "not a regular expression"),
        ("spellings = {'flpi': []}", "Did you mean 'flip'"),
        ("spellings = {'flip': 'np.flip({x})'}", "list of Spelling"),
        (
            "spellings = {'flip': [Spelling('np.flip({x}, {dim})')]}",
            r"uses \{dim\}, but has only \{x\}, \{axis\}",
        ),
        ("spellings = {'flip': [Spelling('np.flip({x}, {axis:set})')]}", "the forms are"),
        ("spellings = {'flip': [Spelling('np.flip({x}')]}", "is not Python"),
        ("spellings = {'flip': [Spelling('np.flip({x)')]}", "stray brace"),
        ("spellings = {'flip': [Spelling('lib.flip({x})')]}", "`lib`, which no line of `imports` defines"),
        ("spellings = {'setitem': [Spelling('{x}[{key:key}] = {value}')]}", "in_place=True"),
        ("dialects = Dialect('a', 'b', ('flip',), raises='c')", "list of Dialect"),
        ("dialects = [Dialect('a', 'b', 'flip', raises='c')]", "tuple of ops"),
        ("dialects = [Dialect('a', 'b', ('flip',))]", "what happens instead"),
        ("dialects = [Dialect('a', 'b', ('flip',), raises='c', versions='2')]", "`versions`"),
    ],
)
def test_a_mistake_in_a_file_is_named(extra, words, tmp_path):
    with pytest.raises(ConformError, match=words):
        parse(written(tmp_path / "mine.py", extra))


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (None, "No such file"),
        ("from conform.adapters import Torch", "no subclass"),
        (SOUND + "class Other(Adapter): pass", "several adapters.*Mine, Other"),
    ],
)
def test_a_file_has_to_have_one_adapter(source, words, tmp_path):
    if source:
        (tmp_path / "mine.py").write_text(source)
    with pytest.raises(ConformError, match=words):
        parse("mine.py")


@pytest.mark.parametrize(
    "extra",
    ["spellings = {'flip': [Spelling('{x}', when=lambda call: 1 / 0)]}", "stages = stage = lambda *_: 1 / 0"],
)
def test_an_error_in_an_adapters_function_is_not_blamed_on_conform(extra, tmp_path):
    file = written(tmp_path / "mine.py", extra)
    with pytest.raises(ConformError, match=r"mine\.py, line \d+: ZeroDivisionError"):
        conform.run(file, "flip", jobs=1, out=None)


def test_a_files_own_dialect_excuses_what_it_declares(tmp_path):
    refusing = """
    imports = ("def flip(x, axis):\\n    assert axis != -1, 'from the end'\\n    return np.flip(x, axis)",)
    spellings = {"flip": [Spelling("flip({x}, {axis:tuple})")]}
    """
    declared = """
    dialects = [Dialect("no -1", "its manual", ("flip",), lambda c: c.get("axis") == -1, "from the end")]
    """
    without = conform.run(written(tmp_path / "a.py", refusing), "flip", jobs=1, out=None)
    assert [finding.kind for finding in without.findings] == ["rejects-valid"]
    results = conform.run(written(tmp_path / "b.py", refusing + declared), "flip", jobs=1, out=None)
    assert (results.findings, results.dialects) == ([], {"mine": {"no -1": "its manual"}})


def test_nothing_is_installed_for_an_adapter_that_names_no_distribution(tmp_path):
    target = parse(written(tmp_path / "mine.py", "module = 'in_house'") + "==1.0")
    assert interpreter(target, pytest.fail) == sys.executable


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """A distribution with entry points for a class, a module and nothing."""
    written(tmp_path / "plugin_module.py")
    (info := tmp_path / "plugin-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Name: plugin\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(
        "[conform.adapters]\nby_class = plugin_module:Mine\nby_module = plugin_module\nbroken = gone:Mine\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    yield
    outside.from_entry_point.cache_clear()
    sys.modules.pop("plugin_module", None)


@pytest.mark.parametrize("name", ["by_class", "by_module"])
@pytest.mark.usefixtures("installed")
def test_an_entry_point_is_a_target_that_a_results_file_may_name(name):
    assert parse_stored(name) == parse(name) == parse(parse(name).spec)
    assert parse(name).adapter.has("flip")


@pytest.mark.usefixtures("installed")
def test_a_broken_entry_point_is_listed_and_spoils_no_other(command):
    ended = command("targets")
    assert ended.status == 0
    assert "by_class" in ended.out
    assert "No module named 'gone'" in ended.out


@pytest.mark.parametrize(
    "name", ["planted.py", "./planted.py:cpu", "planted", "planted==1@python", "", "a b"]
)
def test_a_stored_name_runs_no_file_and_imports_no_module(name, tmp_path, monkeypatch):
    (tmp_path / "planted.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with pytest.raises(ConformError, match="--target"):
        parse_stored(name)
    assert not (tmp_path / "ran").exists()
