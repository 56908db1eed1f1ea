#!/usr/bin/env bash
# Gradescope runs this once, to build the image. Zip it with run_autograder, autograder.py and a Linux build of bachet.

set -euo pipefail
source="${AUTOGRADER:-/autograder}/source"
command -v python3 >/dev/null || { apt-get update && apt-get install -y python3; }
# A zip file may have lost the permission.
chmod +x "$source/bachet"
"$source/bachet" --version
