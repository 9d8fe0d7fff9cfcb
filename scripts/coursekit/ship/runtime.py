"""Fetches Python and numpy for the browser, and verifies them. None of it is committed."""

import gzip
import io
import re
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from coursekit.execute import deno
from coursekit.execute.data_script import data_script
from coursekit.execute.jobs import publish
from coursekit.source.project import PACKAGE

FOLDER = "assets/python"
PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
# The wheel's platform and Python version must be those of the Pyodide in deno.json.
NUMPY = "numpy==2.6.0 --hash=sha256:25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc"
WHEEL_FOR = ("--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14")
NEVER_RUN = re.compile(r"/(tests|f2py|include|_examples|_pyinstaller)/|_tests\.cp|\.(pyi|pxd|a)$|/$")
DOCSTRING = re.compile(rb'''(:\n[ \t]+|\A)r?"""(?:[^"\\]++|\\.|"(?!""))*+"""(?=\n)''', re.DOTALL)
COMMENT = re.compile(rb'''(?m)^[ \t]*#(?!.*(?:"""|\'{3}|Copyright)).*''')


def numpy_wheel() -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        (wanted := Path(folder, "wanted.txt")).write_text(NUMPY)
        options = ["--quiet", "--no-deps", "--only-binary=:all:", "--require-hashes", *WHEEL_FOR]
        command = [sys.executable, "-m", "pip", "download", *options, "-r", str(wanted), "-d", folder]
        if (done := subprocess.run(command, capture_output=True, text=True)).returncode:
            raise RuntimeError(f"numpy for the browser could not be downloaded and verified:\n{done.stderr.strip()}")
        return next(Path(folder).glob("*.whl")).read_bytes()


def slimmed(archive: bytes) -> bytes:
    """Without the files, docstrings and comments that no program runs. The download is most of a first Run."""
    with zipfile.ZipFile(io.BytesIO(archive)) as source, zipfile.ZipFile(packed := io.BytesIO(), "w") as kept:
        for name in source.namelist():
            if not NEVER_RUN.search(name):
                content = source.read(name)
                if name.endswith(".py"):
                    content = COMMENT.sub(b"", DOCSTRING.sub(rb'\1"-"', content))
                kept.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def fetch(out: Path) -> None:
    pyodide = deno.package_folder("pyodide")
    python = {name: (pyodide / name).read_bytes() for name in PYODIDE}
    python["python_stdlib.zip"] = slimmed(python["python_stdlib.zip"])
    python["harness.py"] = (PACKAGE / "browser/runner/harness.py").read_bytes()
    groups = {"python": python, "numpy": {"numpy.zip": slimmed(numpy_wheel())}}
    manifest = {}
    for group, files in groups.items():
        for name, content in files.items():
            publish(out, f"{FOLDER}/{name}", content)
        # Roughly, as a host compresses them.
        sent = sum(len(data if name.endswith(".zip") else gzip.compress(data, 2)) for name, data in files.items())
        manifest[group] = {"files": {name: len(content) for name, content in files.items()}, "sent": sent}
    publish(out, *data_script("python", manifest))
    with zipfile.ZipFile(io.BytesIO(groups["numpy"]["numpy.zip"])) as numpy:
        notices = [f"{name}\n\n{numpy.read(name).decode()}" for name in numpy.namelist() if "/licenses/" in name]
    publish(out, f"{FOLDER}/numpy-licences.txt", "\n\n".join(notices))
