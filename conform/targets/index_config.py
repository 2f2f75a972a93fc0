"""Merge uv's and pip's package index configuration into the settings for an environment build.

uv could discover its own files, but it would also apply a project's overrides, constraints and output paths,
and the cache key needs the index URLs in any case. So the files are read here and filtered by `UV_SETTINGS`.
"""

import configparser
import os
import re
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from urllib.request import url2pathname

from packaging.utils import canonicalize_name
from platformdirs import site_config_dir, user_config_path

from conform.errors import ConformError

type Settings = dict[str, Any]

URL_SETTINGS = ("index-url", "extra-index-url", "find-links")
INDEX_VARIABLES = ("UV_DEFAULT_INDEX", "UV_INDEX_URL", "UV_INDEX", "UV_EXTRA_INDEX_URL")
UV_SETTINGS = {
    *URL_SETTINGS,
    *("index", "no-index", "index-strategy", "torch-backend", "exclude-newer", "exclude-newer-package"),
    *("keyring-provider", "native-tls", "system-certs", "tls-ca-store", "allow-insecure-host"),
    *("offline", "http-proxy", "https-proxy", "no-proxy", "cache-dir", "no-cache", "link-mode", "no-build"),
    *("python-downloads", "python-preference", "python-install-mirror", "python-downloads-json-url"),
}
TRUE_VALUES = ("1", "true", "t", "yes", "y", "on")


class IndexConfig(NamedTuple):
    """Both fields can contain credentials: never print them, store them or pass them as arguments."""

    settings: Settings
    """The contents of a `uv.toml`. The inherited `UV_*` variables take precedence over it."""
    variables: dict[str, str]
    """Environment variables for the pip settings that `uv.toml` cannot express."""

    def get_cache_key(self) -> str:
        """Return a string that identifies the package sources and is independent of their credentials."""
        sources = {name: self.settings.get(name, []) for name in ("extra-index-url", "find-links")}
        sources["index-url"] = self.settings.get("index-url", "").split()
        for index in _get_searched_indexes(self.settings):
            sources.setdefault("default" if index.get("default") else "index", []).append(index["url"])
        for name in (*INDEX_VARIABLES, "UV_FIND_LINKS"):
            values = os.environ.get(name, "").replace(",", " " if name == "UV_FIND_LINKS" else ",").split()
            sources[name] = [_resolve_location(re.sub(r"^[\w.-]+=", "", value), Path()) for value in values]
        urls = {name: [_strip_credentials(url) for url in urls] for name, urls in sources.items() if urls}
        options = [
            os.environ.get(f"UV_{name.upper().replace('-', '_')}") or self.settings.get(name)
            for name in ("index-strategy", "torch-backend")
        ]
        return repr((urls, options, bool(self.settings.get("no-index"))))


def load_index_config(distribution: str) -> IndexConfig:
    """Return the index configuration for installing `distribution` from the working directory."""
    settings, pip_settings = _load_uv_settings(distribution), _load_pip_settings()
    indexes = _get_searched_indexes(settings)
    has_uv_index = bool(
        indexes
        or any(map(settings.get, ("index-url", "extra-index-url", "no-index")))
        or any(map(os.environ.get, INDEX_VARIABLES))
    )
    has_uv_default = (
        any(index.get("default") for index in settings.get("index", []))
        or "index-url" in settings
        or any(map(os.environ.get, ("UV_DEFAULT_INDEX", "UV_INDEX_URL")))
    )
    if "index-url" in pip_settings and not has_uv_default:
        settings["index-url"] = _resolve_location(pip_settings["index-url"], Path())
    if not has_uv_index:
        for name in ("extra-index-url", "find-links"):
            locations = [_resolve_location(value, Path()) for value in pip_settings.get(name, "").split()]
            # pip skips a local directory that does not exist, whereas uv fails.
            settings[name] = [*settings.get(name, []), *filter(_is_remote_or_existing, locations)]
        settings["no-index"] = pip_settings.get("no-index", "").lower() in TRUE_VALUES
        if settings["extra-index-url"]:
            # pip takes the highest version across indexes. uv's default would stop at a partial mirror.
            settings.setdefault("index-strategy", "unsafe-best-match")
    if hosts := pip_settings.get("trusted-host", "").split():
        settings.setdefault("allow-insecure-host", hosts)
    if pip_settings.get("keyring-provider") == "subprocess":
        settings.setdefault("keyring-provider", "subprocess")
    variables = _build_connection_variables(pip_settings)
    if has_uv_index:
        variables = {name: value for name, value in variables.items() if not os.environ.get(name)}
    return IndexConfig(settings, variables)


def redact_urls(text: str) -> str:
    """Reduce each HTTP URL in `text` to its scheme and host, since any other part can contain a token."""
    text = re.sub(r"""(?i)(https?://)(?:.*@)?([^/?#\s`")]*)[^\s`")]*""", r"\1\2", text)
    # A URL that lacks its scheme is reported as a path, which includes `user:password@`.
    return re.sub(r"[^\s/:]+:[^\s/]+@", "", text)


def _strip_credentials(url: str) -> str:
    return re.sub(r"(?i)^(https?://).*@", r"\1", url).partition("?")[0].rstrip("/")


def _resolve_location(location: str, base_directory: Path) -> str:
    """Return a URL unchanged, and a path as an absolute path."""
    if "://" in location or location.startswith("file:"):
        return location
    return os.path.abspath(base_directory / os.path.expanduser(location))


def _is_remote_or_existing(location: str) -> bool:
    if location.startswith("file:"):
        return os.path.exists(url2pathname(location.removeprefix("file:")))
    return "://" in location or os.path.exists(location)


def _get_searched_indexes(settings: Settings) -> list[Settings]:
    return [index for index in settings.get("index", []) if not index.get("explicit")]


def _load_uv_settings(distribution: str) -> Settings:
    """Merge uv's files as uv does: the first scalar wins, and arrays are concatenated."""
    tables = {path: _read_uv_table(path) or {} for path in _find_uv_files()}
    settings: Settings = {}
    source_indexes = []
    try:
        # In every file, `[pip]` takes precedence over the top-level settings of all files.
        for path, table in [
            *((path, table.get("pip", {})) for path, table in tables.items()),
            *tables.items(),
        ]:
            for name in table.keys() & UV_SETTINGS:
                value = _resolve_setting_paths(name, table[name], path.parent)
                if isinstance(value, list):
                    settings[name] = settings.get(name, []) + value
                else:
                    settings.setdefault(name, value)
            for package, sources in table.get("sources", {}).items():
                if canonicalize_name(package) == canonicalize_name(distribution):
                    sources = sources if isinstance(sources, list) else [sources]
                    source_indexes += [source["index"] for source in sources if "index" in source]
    except AttributeError, KeyError, TypeError:
        raise ConformError(
            f"Invalid index settings in {path}. Run `uv pip list` in this directory for details."
        ) from None
    # `uv pip install NAME` ignores `[tool.uv.sources]`, so search the index assigned to `distribution` first.
    for index in settings.get("index", []):
        if index.get("name") in source_indexes:
            index["explicit"] = False
    settings.get("index", []).sort(key=lambda index: index.get("name") not in source_indexes)
    return settings


def _resolve_setting_paths(name: str, value: Any, base_directory: Path) -> Any:
    if name == "index":
        return [index | {"url": _resolve_location(index["url"], base_directory)} for index in value]
    if name in ("index-url", "cache-dir"):
        return _resolve_location(value, base_directory)
    if name in URL_SETTINGS:
        if not isinstance(value, list):
            raise TypeError(name)
        return [_resolve_location(location, base_directory) for location in value]
    return value


def _find_uv_files() -> list[Path]:
    """Return the project, user and system configuration files, in descending precedence."""
    if config_file := os.environ.get("UV_CONFIG_FILE"):
        if not os.path.exists(config_file):
            raise ConformError(f"UV_CONFIG_FILE is {config_file}, which does not exist.")
        return [Path(config_file)]
    if os.environ.get("UV_NO_CONFIG", "").lower() in TRUE_VALUES:
        return []
    root = _find_workspace_root(Path(os.path.abspath(os.environ.get("UV_PROJECT", ""))))
    project_files = [path / name for path in (root, *root.parents) for name in ("uv.toml", "pyproject.toml")]
    user_file = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config", "uv/uv.toml")
    system_directories = (os.environ.get("XDG_CONFIG_DIRS") or "/etc/xdg").split(os.pathsep)
    system_files = [Path(directory, "uv/uv.toml") for directory in (*system_directories, "/etc")]
    matches = (
        next((path for path in paths if _read_uv_table(path) is not None), None)
        for paths in (project_files, [user_file], system_files)
    )
    return [path for path in matches if path]


def _find_workspace_root(directory: Path) -> Path:
    """Return the root of the workspace that contains `directory`, or `directory` if there is none."""
    projects = [path for path in (directory, *directory.parents) if os.path.isfile(path / "pyproject.toml")]
    if len(projects) < 2:
        return directory
    workspace = (_read_uv_table(projects[1] / "pyproject.toml") or {}).get("workspace", {})
    member = projects[0].relative_to(projects[1])
    is_included = any(map(member.full_match, workspace.get("members", [])))
    is_excluded = any(map(member.full_match, workspace.get("exclude", [])))
    return projects[1] if is_included and not is_excluded else directory


def _read_uv_table(path: Path) -> Settings | None:
    """Return the uv settings in `path`, or None if it does not exist or has no `[tool.uv]` table."""
    if not os.path.exists(path):
        return None
    try:
        document = tomllib.loads(path.read_text(encoding="utf-8"))
    except (OSError, ValueError) as error:
        raise ConformError(f"Cannot read uv's configuration from {path}: {error}") from None
    return document.get("tool", {}).get("uv") if path.name == "pyproject.toml" else document


def _load_pip_settings() -> dict[str, str]:
    """Return the settings of `pip install`: `PIP_*` overrides `[install]`, which overrides `[global]`."""
    sections: dict[str, dict[str, str]] = {"global": {}, "install": {}}
    for path in _find_pip_files():
        parser = configparser.RawConfigParser()
        try:
            parser.read(path)
        except (configparser.Error, UnicodeError) as error:
            # The exception's message quotes the invalid line, which can contain credentials.
            raise ConformError(
                f"Cannot read pip's configuration from {path}: invalid INI file ({type(error).__name__})."
            ) from None
        for section in filter(parser.has_section, sections):
            sections[section] |= {_normalize_option(name): value for name, value in parser.items(section)}
    variables = {
        _normalize_option(name.removeprefix("PIP_")): value
        for name, value in os.environ.items()
        if name.startswith("PIP_")
    }
    return {
        name: value.strip()
        for layer in (*sections.values(), variables)
        for name, value in layer.items()
        if value.strip()
    }


def _normalize_option(name: str) -> str:
    name = name.lower().replace("_", "-").removeprefix("--")
    return "index-url" if name == "pypi-url" else name


def _find_pip_files() -> Iterator[Path]:
    """Yield pip's global, user, site and `PIP_CONFIG_FILE` files, in ascending precedence."""
    config_file = os.environ.get("PIP_CONFIG_FILE", "")
    if config_file == os.devnull:
        return
    for directory in (*site_config_dir("pip", multipath=True).split(os.pathsep), "/etc"):
        yield Path(directory, "pip.conf")
    if not os.path.exists(config_file):
        yield Path.home() / ".pip/pip.conf"
        user_directory = user_config_path("pip")
        if sys.platform == "darwin" and not user_directory.is_dir():
            user_directory = Path.home() / ".config/pip"
        yield user_directory / "pip.conf"
    yield Path(sys.prefix, "pip.conf")
    if config_file:
        yield Path(config_file)


def _build_connection_variables(pip_settings: dict[str, str]) -> dict[str, str]:
    certificate = os.path.expanduser(
        pip_settings.get("cert")
        or os.environ.get("REQUESTS_CA_BUNDLE")
        or os.environ.get("CURL_CA_BUNDLE", "")
    )
    variables = {
        "SSL_CERT_DIR" if os.path.isdir(certificate) else "SSL_CERT_FILE": certificate,
        "SSL_CLIENT_CERT": os.path.expanduser(pip_settings.get("client-cert", "")),
        "HTTP_PROXY": pip_settings.get("proxy", ""),
        "HTTPS_PROXY": pip_settings.get("proxy", ""),
    }
    return {name: value for name, value in variables.items() if value}
