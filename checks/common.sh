# shellcheck shell=bash
# Sourced by the scripts here: goes to the project's root, and installs tools on demand.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
tools="$PWD/target/tools"
export PATH="$tools/bin:$PATH:/usr/sbin"

# debian COMMAND PACKAGE
debian() {
  command -v "$1" >/dev/null && return
  local sudo=()
  [ "$(id -u)" = 0 ] || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" apt-get install -y -qq "$2" >/dev/null
}

python_tools() {
  [ -x "$tools/bin/pip" ] || python3 -m venv "$tools"
  # Else the shell goes on using the python3 that made the environment.
  hash -r
  pip install --quiet --disable-pip-version-check -r checks/requirements.txt
}

web_tools() {
  debian npm npm
  npm --prefix web ci --silent
}

cargo_tool() {
  command -v "$1" >/dev/null || cargo install --locked --root "$tools" "$1"
}

# conda_forge FOLDER PACKAGE...
conda_forge() {
  command -v micromamba >/dev/null || { echo "This check needs micromamba." >&2 && return 1; }
  [ -d "target/conda/$1/bin" ] || micromamba create --quiet --yes --prefix "$PWD/target/conda/$1" --channel conda-forge "${@:2}"
}
