"""The `regression-guide` command."""

import argparse
import os
import sys
import time
from pathlib import Path
from typing import NoReturn

from coursekit.source.faults import FaultError, report
from coursekit.source.project import BUNDLED, Project


def check(project: Project, sync: bool) -> int:
    from coursekit.check.run import Run
    from coursekit.execute.jobs import fault_from

    from regression_guide.quantities import all_quantities

    began = time.monotonic()
    try:
        quantities = all_quantities()
    except Exception as error:
        raise FaultError(fault_from(error, (project.root, 1))) from None
    run = Run(project, quantities)
    if sync and not run.faults:
        changed = [str(document.path.relative_to(project.root)) for document in run.sync()]
        print("\n".join(f"updated {path}" for path in changed) or "Every page already matches its programs.")
        return 0
    outcome = run.check()
    if outcome.faults:
        print(f"{report(outcome.faults)}\n\n{len(set(outcome.faults))} to fix.")
        return 1
    programs = sum(map(len, run.listings.values()))
    seconds = time.monotonic() - began
    print(f"{outcome.numbers} numbers and {programs} programs agree with {len(run.documents)} pages ({seconds:.1f} s).")
    return 0


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="regression-guide", description="Build, serve or check the study site.")
    top.add_argument("--project", type=Path, metavar="DIR", help="a folder with mkdocs.yml (default: the site itself)")
    commands = top.add_subparsers(dest="command", required=True)
    build = commands.add_parser("build", help="build the site into a folder")
    build.add_argument("--out", type=Path, default=Path("site"), metavar="DIR", help="default: site")
    build.add_argument("--downloads", action="store_true", help="add the PDF and the offline zip (needs Chromium)")
    serve = commands.add_parser("serve", help="show the site, and reload it on every change")
    serve.add_argument("--port", type=int, default=8000)
    commands.add_parser("check", help="account for every number, and run every program")
    commands.add_parser("sync", help="write snippets and their output into the pages")
    return top


def serve(project: Project, port: int) -> NoReturn:
    command = [sys.executable, "-m", "mkdocs", "serve", "-f", str(project.config), "-a", f"127.0.0.1:{port}"]
    os.execv(sys.executable, command)  # in place of this process, so that stopping it leaves no server behind


def main() -> None:
    arguments = parser().parse_args()
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")  # Material's end of life is covered in the architecture page
    project = Project(arguments.project.resolve()) if arguments.project else Project()
    if not project.config.is_file():
        sys.exit(f"There is no mkdocs.yml in {project.root}.")
    if arguments.command == "sync" and project.root == BUNDLED:
        sys.exit("sync edits pages, so it needs a checkout: run it there, or pass --project DIR.")
    try:
        match arguments.command:
            case "build":
                from coursekit.ship.build import build

                sys.exit(build(project, arguments.out, arguments.downloads))
            case "serve":
                serve(project, arguments.port)
            case _:
                sys.exit(check(project, sync=arguments.command == "sync"))
    except FaultError as error:
        sys.exit(report([error.fault]))
