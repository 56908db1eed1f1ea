#!/usr/bin/env bash
# Writes into a folder the small crate whose root is lib.rs here.

# shellcheck source=checks/common.sh
source "$(dirname "$0")/../common.sh"

crate=$1
mkdir -p "$crate/src"
cp -rp Cargo.lock locales tests "$crate"
cp -rp src/{budget,error.rs,game,games,graph,hashing,solve,text,theory} checks/prover/lib.rs "$crate/src"
{
  printf '%s\n' '[workspace]' '[package]' 'name = "bachet"' 'edition = "2024"' 'autotests = false' \
    '[features]' 'internals = []' 'rulings = []' '[profile.dev]' 'opt-level = 1' 'debug = false' 'lto = "off"' '[dependencies]'
  grep -E '^[a-z0-9_-]+ = (\{ version = )?"[0-9]' Cargo.toml | while read -r name rest; do
    if grep -rqE "\b${name//-/_}::" "$crate/src" tests/support/search.rs tests/maths/prover; then echo "$name $rest"; fi
  done
} >"$crate/Cargo.toml"
