"""The package in a clean environment, with no checkout and nothing cached."""

import os
import signal
import socket
import subprocess
import sys
import time
import tomllib
import urllib.request

from conftest import REPO_URL, SITE_URL, contents_of

GIT = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org"]


def run(*command, cwd, env=None):
    done = subprocess.run([str(part) for part in command], cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def served_home_page(command, cwd, env):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with subprocess.Popen([command, "serve", "--port", str(port)], cwd=cwd, env=env, start_new_session=True) as server:
        try:
            for _ in range(240):
                time.sleep(0.5)
                with socket.socket() as client:
                    if client.connect_ex(("127.0.0.1", port)) == 0:
                        break
            return urllib.request.urlopen(f"http://127.0.0.1:{port}/").read().decode()
        finally:
            os.killpg(server.pid, signal.SIGINT)


def test_each_way_of_installing_gives_a_command_that_builds_the_same_site(checkout, site, tmp_path):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "Test"]):
        run(*GIT, *step, cwd=checkout)
    pins = tomllib.loads((checkout / "pyproject.toml").read_text())["tool"]["uv"]["constraint-dependencies"]
    (tmp_path / "pins.txt").write_text("\n".join(pins))
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv", cwd=elsewhere)
    pip = [sys.executable, "-m", "pip", "--python", tmp_path / "venv/bin/python", "install", "-q", "--no-compile"]
    run(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", checkout, cwd=tmp_path)
    run(*pip, "-c", tmp_path / "pins.txt", f"{checkout}[pdf]", cwd=elsewhere)

    (package,) = tmp_path.glob("venv/lib/*/site-packages/regression_guide")
    installed = contents_of(package)
    for source in (next(tmp_path.glob("*.whl")), f"git+{checkout.as_uri()}"):
        run(*pip, "--force-reinstall", "--no-deps", source, cwd=elsewhere)
        assert contents_of(package) == installed
    checkout.rename(tmp_path / "gone")

    command = tmp_path / "venv/bin/regression-guide"
    env = {name: value for name, value in os.environ.items() if not name.startswith(("GUIDE_", "VIRTUAL_ENV"))}
    env |= {"XDG_CACHE_HOME": str(tmp_path / "cache"), "PYTHONPYCACHEPREFIX": str(tmp_path / "bytecode")}
    addresses = {"GUIDE_SITE_URL": SITE_URL, "GUIDE_REPO_URL": REPO_URL}
    run(command, "build", "--out", "out", "--downloads", cwd=elsewhere, env=env | addresses)
    assert "agree" in run(command, "check", cwd=elsewhere, env=env)
    assert "Start the guide" in served_home_page(command, elsewhere, env)

    cold, expected = contents_of(elsewhere / "out"), contents_of(site)
    assert [name for name in cold.keys() | expected.keys() if cold.get(name) != expected.get(name)] == []
    assert contents_of(package) == installed
    assert [path.name for path in elsewhere.iterdir()] == ["out"]
