"""The commands of the GitHub workflow, run as its jobs would run them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import yaml

import conform
from tests.faults import WRONG_ON_NEGATIVE_AXIS, planting

ROOT = Path(__file__).parent.parent
JOBS = yaml.safe_load((ROOT / ".github/workflows/conformance.yml").read_text(encoding="utf-8"))["jobs"]
MATRIX = JOBS["check"]["strategy"]["matrix"]


def filled(text, context):
    for name, value in context.items():
        text = text.replace(f"${{{{ {name} }}}}", str(value))
    assert "${{" not in text
    return text


def run_job(name, folder, artifacts, context):
    """Gives the exit status of the first step that fails. conform and the checkout are there already."""
    status, job = 0, JOBS[name]
    for step in job["steps"]:
        if status and step.get("if") != "always()":
            continue
        given = {key: filled(str(value), context) for key, value in step.get("with", {}).items()}
        if "upload-artifact" in step.get("uses", ""):
            source, copy = folder / given["path"], artifacts / given["name"]
            copy.mkdir(parents=True)
            shutil.copytree(source, copy, dirs_exist_ok=True) if source.is_dir() else shutil.copy(
                source, copy
            )
        elif "download-artifact" in step.get("uses", ""):
            for artifact in artifacts.glob(given["pattern"]):
                shutil.copytree(artifact, folder / given["path"] / artifact.name)
        elif "run" in step and not step["run"].startswith("pip install"):
            variables = {
                key: filled(value, context)
                for key, value in (job.get("env", {}) | step.get("env", {})).items()
            }
            variables["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
            variables["PYTHONPATH"] = f"{folder}{os.pathsep}{ROOT}"
            variables["GITHUB_STEP_SUMMARY"] = str(folder / "summary")
            status = subprocess.run(
                ["bash", "-ec", step["run"]], cwd=folder, env=os.environ | variables
            ).returncode
    return status


def test_the_jobs_fail_on_a_new_defect_and_report_it(tmp_path, flawed_run):
    checkout, artifacts = tmp_path / "checkout", tmp_path / "artifacts"
    conform.write_baseline(flawed_run[1], checkout / "reports/baseline.json")
    new = "    if x.size == 0:\n        raise ValueError('no elements')\n"
    (checkout / "faults.py").write_text(planting(WRONG_ON_NEGATIVE_AXIS + new))
    (checkout / "conform.toml").write_text('ops = ["flip", "unsqueeze"]\nimports = ["faults"]')
    release = {
        "matrix.release.framework": "numpy",
        "matrix.release.version": flawed_run[0].targets[0].version,
    }
    statuses = [
        run_job(
            "check",
            shutil.copytree(checkout, tmp_path / str(shard)),
            artifacts,
            release | {"matrix.shard": shard},
        )
        for shard in MATRIX["shard"]
    ]
    assert sorted(statuses) == [0, 1]
    assert run_job("report", checkout, artifacts, {"needs.check.result": "failure"}) == 1
    assert (checkout / "summary").read_text().startswith("## conform: 1 new defect, 1 known")
    assert ElementTree.parse(artifacts / "report/junit.xml").getroot().get("failures") == "1"
    assert conform.load(artifacts / "report").complete
    assert (artifacts / "report/index.html").exists()


def test_the_matrix_is_that_of_the_published_baseline():
    published = conform.load_settings(ROOT / "reports/conform.toml")
    assert published["targets"] == [f"{each['framework']}=={each['version']}" for each in MATRIX["release"]]
    assert published["baseline"] == ROOT / "reports/baseline.json"
