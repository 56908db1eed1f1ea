"""Has LibreOffice open and save the key of a homework of every part and game, and marks each copy."""

import json
import os
import subprocess
import tempfile
from pathlib import Path

ORDER = (Path(__file__).parent.parent / "tests/data/homework-of-everything.json").read_bytes()
# The separator, the quote and UTF-8, as LibreOffice's filter numbers them; then the first line, and the locale.
CSV = {"comma": "44,34,76,1,,1033", "semicolon": "59,34,76,1,,1049"}


def ask(*arguments: str, body: bytes) -> bytes:
    return subprocess.check_output([os.environ["BACHET_BINARY"], "ask", *arguments, "-"], input=body)


with tempfile.TemporaryDirectory() as name:
    folder = Path(name)
    for form, separator, lang in (
        ("xlsx", "comma", "vi"),
        ("csv", "comma", "en"),
        ("csv", "semicolon", "ru"),
    ):
        key = folder / f"{separator}-{lang}.{form}"
        key.write_bytes(
            ask(
                "homework", f"format={form}", f"separator={separator}", f"lang={lang}", "key=true", body=ORDER
            )
        )
        for target in ("xlsx", "ods", f"csv:Text - txt - csv (StarCalc):{CSV[separator]}"):
            reading = [f"--infilter=Text - txt - csv (StarCalc):{CSV[separator]}"] if form == "csv" else []
            command = ["soffice", f"-env:UserInstallation=file://{folder}/profile", "--headless", *reading]
            subprocess.run(
                [*command, "--convert-to", target, "--outdir", folder / "saved", key],
                check=True,
                capture_output=True,
            )
            saved = folder / "saved" / f"{key.stem}.{target.split(':')[0]}"
            marks = json.loads(ask("grade/sheet", "format=json", body=saved.read_bytes()))
            lost = [
                question
                for row in marks["results"]
                for question in row["questions"]
                if question.get("score") != 1
            ]
            assert marks["summary"]["graded"] == 12 and not lost, (key.name, target, lost[:3])
            print(f"{key.name}, saved as {saved.suffix}: full marks.")
