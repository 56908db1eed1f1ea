"""Builds the download for this platform into target/download, and prints its path.

On Linux it needs the packages in requirements.txt, beside this file.
"""

import json
import platform
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
SYSTEM = {"Darwin": "macos"}.get(platform.system(), platform.system().lower())
# The oldest that Rust supports, as in CentOS 7.
GLIBC = "2.17"
LAUNCHERS = {
    "linux": ("start.sh", "start-bachet.sh"),
    "macos": ("start.sh", "start-bachet.command"),
    "windows": ("start.cmd", "start-bachet.cmd"),
}
NOTICES = ("license", "licence", "copying", "notice")


def output_of(*command: str) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def build(target: str) -> None:
    if SYSTEM == "linux":
        command = ["zigbuild", "--target", f"{target}.{GLIBC}"]
    elif SYSTEM == "windows":
        # Else it needs a runtime library that a fresh Windows lacks.
        static = f"target.{target}.rustflags = ['-Ctarget-feature=+crt-static']"
        command = ["build", "--target", target, "--config", static]
    else:
        command = ["build", "--target", target]
    output_of("cargo", *command, "--quiet", "--release", "--locked")


def licences_of_others(packages: list[Any], target: str) -> str:
    """Of the crates that the binary is made from, and of the libraries in its pages."""
    tree = output_of("cargo", "tree", "--edges", "normal", "--prefix", "none", "--target", target)
    used = {tuple(line.split()[:2]) for line in tree.splitlines()}
    sections = ["Swagger UI, by SmartBear Software: Apache-2.0, whose text is in LICENSE-APACHE."]
    for file in sorted(ROOT.glob("web/app/vendor/*-LICENSE.txt")):
        sections.append(f"{file.name.removesuffix('-LICENSE.txt')}\n\n{file.read_text('utf-8')}")
    for package in packages:
        if package["source"] and (package["name"], f"v{package['version']}") in used:
            files = sorted(Path(package["manifest_path"]).parent.iterdir())
            notices = [file for file in files if file.is_file() and file.name.lower().startswith(NOTICES)]
            heading = f"{package['name']} {package['version']}: {package['license']}"
            texts = [file.read_text("utf-8", "replace") for file in notices]
            sections.append("\n\n".join([heading, *package["authors"], *texts]))
    return f"\n\n{'=' * 80}\n\n".join(sections)


def main() -> None:
    target = output_of("rustc", "--print", "host-tuple").strip()
    build(target)
    metadata = json.loads(
        output_of("cargo", "metadata", "--format-version", "1", "--filter-platform", target)
    )
    version = next(package["version"] for package in metadata["packages"] if package["name"] == "bachet")
    name = f"bachet-{version}-{SYSTEM}-{target.split('-')[0]}"
    built = Path(metadata["target_directory"])

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, name)
        folder.mkdir()
        shutil.copy(built / target / "release" / ("bachet.exe" if SYSTEM == "windows" else "bachet"), folder)
        launcher, launchers_name = LAUNCHERS[SYSTEM]
        shutil.copy(HERE / launcher, folder / launchers_name)
        for licence in ROOT.glob("LICENSE-*"):
            shutil.copy(licence, folder)
        (folder / "LICENSES-OF-OTHERS.txt").write_text(
            licences_of_others(metadata["packages"], target), "utf-8"
        )
        form = "zip" if SYSTEM == "windows" else "gztar"
        print(shutil.make_archive(str(built / "download" / name), form, scratch, name))


main()
