"""python -m tools.package: builds a stand-alone game for this system, in dist/."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

from tools.package import archives, checks, names
from tools.package.installer import make_installer


def freeze(system: str) -> None:
    work = names.work_folder(system)
    shutil.rmtree(work, ignore_errors=True)
    work.mkdir(parents=True)
    print(f"Building {names.build_name(system)}. This takes a minute or two.", flush=True)
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN"]
    folders = ["--distpath", str(work), "--workpath", str(work / "pyinstaller")]
    if subprocess.run(
        [*command, *folders, names.SOURCES / "earshot.spec"], cwd=names.ROOT
    ).returncode:
        raise SystemExit("The build failed.")


def verify(program: Path) -> None:
    checks.verify_it_starts(program)
    checks.verify_it_speaks([str(program)])
    checks.verify_it_takes_invitations([str(program)])


def build(with_installer: bool) -> None:
    system = names.this_system()
    folder, archive = names.built_folder(system), names.archive_path(system)
    freeze(system)
    names.DIST.mkdir(exist_ok=True)
    if sys.platform == "darwin":
        bundle = folder.with_name(f"{names.GAME}.app")
        verify(bundle / "Contents" / "MacOS" / names.PROGRAM)
        archives.pack_app(bundle, archive)
    else:
        verify(folder / names.PROGRAM)
        archives.add_reading(folder)
        if sys.platform == "win32":
            archives.pack_zip(folder, archive)
        else:
            archives.add_linux_installer(folder)
            archives.pack_tar(folder, archive)
    checks.report_size(archive)
    if with_installer and sys.platform == "win32":
        make_installer(folder, names.installer_path(system))
        checks.report_size(names.installer_path(system))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-installer", action="store_true", help="on Windows, only the zip")
    parser.add_argument("--trial", action="store_true", help="on Linux, then try it as a player")
    asked = parser.parse_args()
    if asked.trial and sys.platform != "linux":
        parser.error("the trial runs only on Linux")
    build(with_installer=not asked.no_installer)
    if asked.trial:
        sys.exit(subprocess.run([sys.executable, "-m", "tools.trial"], cwd=names.ROOT).returncode)


if __name__ == "__main__":
    main()
