"""Cached environments, built by the real uv from package indexes that the tests serve."""

import base64
import io
import os
import shutil
import signal
import ssl
import subprocess
import sys
import tarfile
import threading
import zipfile
from contextlib import ExitStack, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from uv import find_uv_bin

from conform.errors import ConformError
from conform.targets.environments import interpreter
from conform.targets.spec import parse
from tests.processes import eventually, started

SPEC = "adapter.py"
ADAPTER_SOURCE = """
from conform.adapters import NumPy

class Sample(NumPy):
    module = "sample"
    distributions = ("sample",)
"""
CURRENT_PYTHON = f"3.{sys.version_info.minor}"
CURRENT_TAG = f"py3{sys.version_info.minor}"
SECRET = "s3cr3t-t0ken"


def build_wheel(name, version, tag="py3", metadata="", origin="default"):
    """Return the file name and content of a wheel whose module has `version` and `origin` attributes."""
    dist_info = f"{name}-{version}.dist-info"
    files = {
        f"{name}/__init__.py": "from .core import origin, version",
        f"{name}/core.py": f"version, origin = {version!r}, {origin!r}",
        f"{dist_info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{metadata}\n",
        f"{dist_info}/WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}-none-any\n",
    }
    files[f"{dist_info}/RECORD"] = "".join(f"{path},,\n" for path in files)
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for path, text in files.items():
            archive.writestr(zipfile.ZipInfo(path), text)
    return f"{name}-{version}-{tag}-none-any.whl", content.getvalue()


def build_sdist(name, version, is_buildable=True):
    """Return the file name and content of an sdist with an in-tree backend that needs no downloads."""
    wheel_name, wheel = build_wheel(name, version, origin="sdist")
    backend = (
        "def build_wheel(directory, *args, **kwargs):\n"
        f"    if not {is_buildable}: raise SystemExit('compiler error\\n' * 30)\n"
        f"    open(directory + '/{wheel_name}', 'wb').write({wheel!r})\n"
        f"    return {wheel_name!r}\n"
    )
    pyproject = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
    with tarfile.open(fileobj=(content := io.BytesIO()), mode="w:gz") as archive:
        for path, text in {"backend.py": backend, "pyproject.toml": pyproject}.items():
            member = tarfile.TarInfo(f"{name}-{version}/{path}")
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text.encode()))
    return f"{name}-{version}.tar.gz", content.getvalue()


class IndexHandler(BaseHTTPRequestHandler):
    def do_GET(self):
        index = self.server
        index.request_received.set()
        index.responses_enabled.wait()
        name = self.path.partition("?")[0].rstrip("/").rpartition("/")[2]
        links = "".join(
            f'<a href="/{file}">{file}</a>' for file in index.files if file.startswith(f"{name}-")
        )
        body = index.files.get(name, links.encode())
        status = 200 if body else 404
        credentials = base64.b64decode(self.headers.get("Authorization", "").removeprefix("Basic ")).decode()
        if index.password and credentials != f"user:{index.password}":
            status, body = 401, b""
        self.send_response(index.error_status or status)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body * (self.command == "GET"))

    do_HEAD = do_GET

    def log_message(self, *_):
        pass


class IndexServer(ThreadingHTTPServer):
    """A simple-API index. Requests block while `responses_enabled` is clear."""

    def __init__(self, files, tls_context):
        super().__init__(("127.0.0.1", 0), IndexHandler)
        self.files, self.password, self.error_status = dict(files), None, None
        self.request_received, self.responses_enabled = threading.Event(), threading.Event()
        self.responses_enabled.set()
        self.url = f"{'https' if tls_context else 'http'}://127.0.0.1:{self.server_port}/simple"
        if tls_context:
            self.socket = tls_context.wrap_socket(self.socket, server_side=True)

    def handle_error(self, *_):
        pass

    def get_authenticated_url(self, password):
        return self.url.replace("://", f"://user:{password}@")


@pytest.fixture
def start_index():
    def start_server(*files, tls_context=None):
        server = stack.enter_context(IndexServer(files, tls_context))
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        stack.callback(server.shutdown)
        stack.callback(server.responses_enabled.set)
        return server

    with ExitStack() as stack:
        yield start_server


@pytest.fixture(autouse=True)
def index(start_index, tmp_path, tmp_path_factory, monkeypatch):
    """Isolate the test from the machine's configuration and return the index that pip.conf names."""
    for name in list(os.environ):
        is_installer_setting = name.startswith(("UV_", "PIP_")) or name.lower().endswith("_proxy")
        if is_installer_setting and name != "UV_PYTHON_INSTALL_DIR":
            monkeypatch.delenv(name)
    server = start_index(build_wheel("sample", "1.0"))
    variables = {
        # The cache is outside the project, so uv cannot discover the project's files from there.
        "CONFORM_CACHE": tmp_path_factory.mktemp("cache"),
        "UV_CACHE_DIR": tmp_path / "uv-cache",
        "XDG_CONFIG_HOME": tmp_path / "user",
        "XDG_CONFIG_DIRS": tmp_path / "system",
        "PIP_CONFIG_FILE": tmp_path / "pip.conf",
        "UV_PYTHON_DOWNLOADS": "never",
        "UV_HTTP_RETRIES": 0,
        # The server rejects CONNECT, so a request for the public index fails locally.
        "HTTPS_PROXY": server.url.removesuffix("/simple"),
        "NO_PROXY": "127.0.0.1",
    }
    for name, value in variables.items():
        monkeypatch.setenv(name, str(value))
    monkeypatch.chdir(tmp_path)
    write_file("system/uv/uv.toml", "")
    write_file("pip.conf", f"[global]\nindex-url = {server.url}\nextra-index-url =\nfind-links =\n")
    write_file(SPEC, ADAPTER_SOURCE)
    return server


@pytest.fixture
def python_310(tmp_path, monkeypatch):
    """Leave Python 3.10 as the only interpreter that uv can discover."""
    result = subprocess.run(
        [find_uv_bin(), "python", "find", "3.10"],
        env=os.environ | {"PYENV_VERSION": "3.10"},
        capture_output=True,
        text=True,
    )
    if result.returncode:
        pytest.skip("Python 3.10 is not installed")
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/python3.10").symlink_to(result.stdout.strip())
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("UV_PYTHON_INSTALL_DIR", str(tmp_path / "managed"))


def write_file(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)


def list_cache_directories():
    return [path for path in Path(os.environ["CONFORM_CACHE"], "environments").iterdir() if path.is_dir()]


class Environment:
    """The environment of `spec`, built if necessary, and what its `sample` module reports."""

    def __init__(self, spec=SPEC):
        self.messages = []
        python = interpreter(parse(spec), self.messages.append)
        self.directory = Path(python).parent.parent
        code = "import sample, sys; print(sample.version, sample.origin, f'3.{sys.version_info.minor}')"
        output = subprocess.check_output([python, "-c", code], text=True)
        self.version, self.origin, self.python_version = output.split()


def test_installed_framework_needs_no_environment():
    assert interpreter(parse("numpy"), pytest.fail) == sys.executable


def test_environment_is_built_once_with_progress_and_reused_offline(index, command):
    environment = Environment()
    assert "Building an environment for adapter.py" in environment.messages[0]
    assert f"  Installing sample==1.0 on Python {CURRENT_PYTHON}" in environment.messages
    index.request_received.clear()
    assert Environment().messages == []
    assert not index.request_received.is_set()
    assert environment.directory.name in command("targets").out


def test_deleting_unpinned_environment_upgrades_it(index):
    directory = Environment().directory
    index.files.update([build_wheel("sample", "2.0")])
    assert Environment().version == "1.0"
    shutil.rmtree(directory)
    assert Environment().version == "2.0"


# A `py3N` tag also matches later versions, so wheels for only Python 3.10 use `cp310`.
@pytest.mark.parametrize(
    ("files", "pin", "expected"),
    [
        pytest.param(
            [build_wheel("sample", "2.0", CURRENT_TAG)], "", ("2.0", CURRENT_PYTHON), id="latest-on-newest"
        ),
        pytest.param([build_wheel("sample", "2.0", "cp310")], "", ("2.0", "3.10"), id="latest-on-older"),
        pytest.param([build_wheel("sample", "2.0", "cp310")], "==1.0", ("1.0", CURRENT_PYTHON), id="pinned"),
        pytest.param(
            [build_wheel("sample", "2.0", "cp310"), build_sdist("sample", "2.0")],
            "",
            ("2.0", "3.10"),
            id="wheel-over-sdist",
        ),
        pytest.param(
            [build_wheel("sample", "2.0", metadata="Requires-Dist: base"), build_wheel("base", "1", "cp310")],
            "",
            ("2.0", "3.10"),
            id="dependency-on-older",
        ),
        pytest.param([build_sdist("sample", "2.0")], "", ("2.0", CURRENT_PYTHON), id="sdist-only"),
        pytest.param(
            [build_wheel("sample", "2.0", "cp310", "Requires-Dist: base"), build_sdist("base", "1")],
            "",
            ("2.0", "3.10"),
            id="sdist-only-dependency",
        ),
        pytest.param(
            [build_wheel("sample", "2.0", "cp310"), build_sdist("sample", "1.5", is_buildable=False)],
            "",
            ("2.0", "3.10"),
            id="unbuildable-older-sdist",
        ),
        pytest.param([build_wheel("sample", "2.0rc1")], "", ("1.0", CURRENT_PYTHON), id="pre-release"),
    ],
)
def test_release_is_selected_before_python_version(files, pin, expected, index, python_310):
    index.files.update(files)
    environment = Environment(SPEC + pin)
    assert (environment.version, environment.python_version) == expected


def test_unavailable_python_falls_back_to_same_release(index, python_310):
    index.files.update([build_wheel("sample", "2.0", "cp311"), build_wheel("sample", "2.0", "cp310")])
    environment = Environment()
    assert (environment.version, environment.python_version) == ("2.0", "3.10")
    assert "  Python 3.11 is neither installed nor downloadable; trying 3.10" in environment.messages


def test_unavailable_python_does_not_select_older_release(index, python_310, command):
    index.files.update([build_wheel("sample", "2.0", "cp311")])
    command("run", "-t", SPEC).refused("needs Python 3.11", "on PATH", "@PYTHON")
    assert list_cache_directories() == []


@pytest.mark.parametrize(
    "latest_file",
    [build_sdist("sample", "2.0", False), build_wheel("sample", "2.0", metadata="Requires-Dist: absent")],
    ids=["unbuildable", "missing-dependency"],
)
def test_uninstallable_latest_release_is_an_error(latest_file, index, command):
    index.files.update([latest_file])
    command("run", "-t", SPEC).refused("Could not install sample", "2.0")


def test_nonexistent_version_is_reported(command):
    command("run", "-t", f"{SPEC}==0.2").refused("Could not install sample==0.2", "Check the version")
    assert list_cache_directories() == []


def test_unwritable_cache_is_reported(command, tmp_path, monkeypatch):
    (tmp_path / "cache").touch()
    monkeypatch.setenv("CONFORM_CACHE", str(tmp_path / "cache"))
    command("run", "-t", SPEC).refused(str(tmp_path / "cache"), "CONFORM_CACHE")


UV_INDEX_TABLE = '[[index]]\nurl = "URL"\n'
INDEX_CONFIGURATIONS = {
    "PIP_INDEX_URL": {"PIP_INDEX_URL": "URL"},
    "pip-install-section": {"pip.conf": "[install]\nindex_url = URL\n[global]\nindex-url = /absent\n"},
    "UV_DEFAULT_INDEX": {"UV_DEFAULT_INDEX": "URL"},
    "UV_INDEX": {"UV_INDEX": "private=URL"},
    "UV_CONFIG_FILE": {"UV_CONFIG_FILE": "other.toml", "other.toml": UV_INDEX_TABLE},
    "project-uv-toml": {"uv.toml": UV_INDEX_TABLE + "default = true"},
    "uv-pip-table": {"uv.toml": 'index-url = "/absent"\n[pip]\nindex-url = "URL"'},
    "pyproject": {"pyproject.toml": '[[tool.uv.index]]\nurl = "URL"'},
    "pyproject-sources": {
        "pyproject.toml": '[tool.uv.sources]\nsample = {index = "private"}\n'
        '[[tool.uv.index]]\nname = "private"\nurl = "URL"\nexplicit = true'
    },
    "user-uv-toml": {"user/uv/uv.toml": UV_INDEX_TABLE},
    "project-over-user": {"uv.toml": 'index-url = "URL"', "user/uv/uv.toml": 'index-url = "/absent"'},
    "variable-over-project": {"UV_DEFAULT_INDEX": "URL", "uv.toml": 'index-url = "/absent"'},
}


def apply_configuration(name, url, monkeypatch):
    for key, value in INDEX_CONFIGURATIONS[name].items():
        (monkeypatch.setenv if key.isupper() else write_file)(key, value.replace("URL", url))


@pytest.mark.parametrize("name", INDEX_CONFIGURATIONS)
def test_configured_index_is_used_and_gets_its_own_environment(name, start_index, monkeypatch):
    assert Environment().origin == "default"
    # The version is lower than the default index's, which must not take precedence.
    private_index = start_index(build_wheel("sample", "0.5", origin="private"))
    apply_configuration(name, private_index.url, monkeypatch)
    assert Environment().origin == "private"


def test_user_pip_conf_is_read(start_index, monkeypatch):
    private_index = start_index(build_wheel("sample", "1.0", origin="private"))
    monkeypatch.delenv("PIP_CONFIG_FILE")
    write_file("user/pip/pip.conf", f"[global]\nindex-url = {private_index.url}\n")
    assert Environment().origin == "private"


@pytest.mark.parametrize(("extra_version", "expected_version"), [("0.5", "1.0"), ("2.0", "2.0")])
def test_highest_version_across_pip_indexes_is_selected(
    extra_version, expected_version, start_index, monkeypatch
):
    monkeypatch.setenv("PIP_EXTRA_INDEX_URL", start_index(build_wheel("sample", extra_version)).url)
    assert Environment().version == expected_version


def test_partial_mirror_does_not_restrict_python_version(start_index, monkeypatch):
    monkeypatch.setenv("PIP_EXTRA_INDEX_URL", start_index(build_wheel("sample", "1.0", "cp310")).url)
    assert Environment().python_version == CURRENT_PYTHON


def test_pip_no_index_uses_only_find_links(index, tmp_path, monkeypatch):
    name, content = build_wheel("sample", "0.5")
    (tmp_path / name).write_bytes(content)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", "absent-directory .")
    assert Environment().version == "0.5"
    assert not index.request_received.is_set()


def test_workspace_member_uses_root_configuration_with_relative_paths(tmp_path, monkeypatch):
    name, content = build_wheel("sample", "0.5")
    (tmp_path / name).write_bytes(content)
    write_file("pyproject.toml", '[tool.uv]\nno-index = true\nfind-links = ["."]\nworkspace.members = ["m*"]')
    write_file("member/pyproject.toml", "[tool.uv]\npackage = false")
    monkeypatch.chdir("member")
    assert Environment(f"../{SPEC}").version == "0.5"


def test_project_resolution_settings_are_ignored(index, tmp_path):
    index.files.update([build_wheel("sample", "2.0")])
    write_file(".python-version", "3.10")
    write_file(
        "pyproject.toml",
        '[tool.uv]\noverride-dependencies = ["sample==1.0"]\npip.output-file = "requirements.txt"',
    )
    environment = Environment()
    assert (environment.version, environment.python_version) == ("2.0", CURRENT_PYTHON)
    assert not (tmp_path / "requirements.txt").exists()


def test_pip_certificate_is_trusted(start_index, monkeypatch):
    subprocess.run(
        "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=test "
        "-addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE",
        shell=True,
        capture_output=True,
        check=True,
    )
    tls_context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls_context.load_cert_chain("cert.pem", "key.pem")
    tls_index = start_index(build_wheel("sample", "1.0", origin="tls"), tls_context=tls_context)
    monkeypatch.setenv("PIP_INDEX_URL", tls_index.url)
    with pytest.raises(ConformError, match="certificate"):
        Environment()
    monkeypatch.setenv("PIP_CERT", "cert.pem")
    assert Environment().origin == "tls"


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("pip.conf", f"index-url = https://user:{SECRET}@127.0.0.1"),
        ("uv.toml", f"index-url = https://user:{SECRET}@127.0.0.1"),
        ("uv.toml", f'index = "https://user:{SECRET}@127.0.0.1"'),
    ],
    ids=["ini-syntax", "toml-syntax", "toml-type"],
)
def test_invalid_configuration_is_reported_without_credentials(path, text, command):
    write_file(path, text)
    result = command("run", "-t", SPEC)
    result.refused(path)
    assert SECRET not in result.out + result.err


@pytest.mark.parametrize("name", ["PIP_INDEX_URL", "UV_INDEX", "project-uv-toml"])
def test_credentials_are_not_stored_and_rotation_does_not_rebuild(name, index, tmp_path, monkeypatch):
    index.password = SECRET
    apply_configuration(name, index.get_authenticated_url(SECRET), monkeypatch)
    assert SECRET not in "".join(Environment().messages)
    for path in [*Path(os.environ["CONFORM_CACHE"]).glob("**"), *tmp_path.glob("uv-cache/**")]:
        assert SECRET not in str(path)
        assert path.is_symlink() or path.is_dir() or SECRET.encode() not in path.read_bytes(), path
    apply_configuration(name, index.get_authenticated_url("rotated"), monkeypatch)
    assert Environment().messages == []


@pytest.mark.parametrize("status", [401, 500])
@pytest.mark.parametrize(
    "url_template",
    [
        "http://user:{}@{}/simple",
        "http://{}@{}/simple",
        "user:{}@{}/simple",
        "http://user:{}/#@{}/simple",
        "http://{1}/{0}/simple",
        "http://{1}/simple?token={0}",
    ],
)
def test_errors_do_not_contain_credentials(url_template, status, index, command, monkeypatch):
    index.error_status = status
    monkeypatch.setenv("PIP_INDEX_URL", url_template.format(SECRET, f"127.0.0.1:{index.server_port}"))
    result = command("run", "-t", SPEC)
    result.refused("Could not install sample")
    assert SECRET not in result.out + result.err


def test_command_lines_do_not_contain_credentials(index, tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_INDEX_URL", index.get_authenticated_url(SECRET))
    index.responses_enabled.clear()
    with started("run", "-t", SPEC, cwd=tmp_path) as (_, list_pids):
        assert index.request_received.wait(60)
        command_lines = ""
        for pid in list_pids():
            with suppress(FileNotFoundError):
                command_lines += Path(f"/proc/{pid}/cmdline").read_text()
    assert find_uv_bin() in command_lines
    assert SECRET not in command_lines


def replace_interpreter(directory):
    (directory / "bin/python").unlink()
    (directory / "bin/python").write_text("#!/bin/sh\nexit 1\n")
    (directory / "bin/python").chmod(0o755)


def replace_directory_with_file(directory):
    shutil.rmtree(directory)
    directory.touch()


DAMAGE_FUNCTIONS = {
    "interpreter-deleted": lambda directory: (directory / "bin/python").unlink(),
    "interpreter-broken": replace_interpreter,
    "pyvenv-cfg-deleted": lambda directory: (directory / "pyvenv.cfg").unlink(),
    "site-packages-deleted": lambda directory: shutil.rmtree(next(directory.glob("lib/*/site-packages"))),
    "module-deleted": lambda directory: next(directory.glob("lib/**/sample/core.py")).unlink(),
    "manifest-truncated": lambda directory: (directory / "conform-manifest.json").write_text("{"),
    "replaced-with-file": replace_directory_with_file,
}


@pytest.mark.parametrize("name", DAMAGE_FUNCTIONS)
def test_damaged_environment_is_rebuilt(name):
    DAMAGE_FUNCTIONS[name](Environment().directory)
    assert "is damaged" in Environment().messages[0]
    assert Environment().messages == []


def test_listing_distinguishes_intact_and_damaged_environments(index, command, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    index.files.update(build_wheel(name, "1.0") for name in ("paddlepaddle", "numpy", "setuptools"))
    python = Path(interpreter(parse("paddle"), print))
    assert "has a cached environment" in command("targets").out
    python.unlink()
    assert "has a damaged environment" in command("targets").out


@pytest.mark.parametrize("signal_number", [signal.SIGTERM, signal.SIGKILL], ids=lambda number: number.name)
def test_interrupted_build_leaves_no_usable_environment(signal_number, index, tmp_path, command):
    class BlockingFiles(dict):
        """Blocks the index once the staging directory exists, which is during installation."""

        def get(self, *arguments):
            if list_cache_directories():
                install_started.set()
                install_resumed.wait(60)
            return super().get(*arguments)

    install_started, install_resumed = threading.Event(), threading.Event()
    index.files = BlockingFiles(index.files)
    with started("run", "-t", SPEC, cwd=tmp_path) as (process, list_pids):
        assert install_started.wait(60)
        process.send_signal(signal_number)
        assert process.wait(60) not in (0, 1)
        if signal_number == signal.SIGTERM:
            assert (list_pids(), list_cache_directories()) == ([], [])
        assert "sample-" not in command("targets").out
        install_resumed.set()
        assert eventually(lambda: not list_pids())
    environment = Environment()
    assert environment.messages
    assert list_cache_directories() == [environment.directory]


def test_second_process_waits_for_running_build(index, tmp_path):
    messages = []

    def record_message(message):
        messages.append(message)
        index.responses_enabled.set()

    index.responses_enabled.clear()
    with started("run", "-t", SPEC, cwd=tmp_path):
        assert index.request_received.wait(60)
        assert os.path.exists(interpreter(parse(SPEC), record_message))
    assert [message.split()[0] for message in messages] == ["Waiting"]
