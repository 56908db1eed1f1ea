#!/usr/bin/env bash
# Builds the Dockerfile with no engine and no registry, and asks its binary. It needs root.
# Debian and this machine's Rust stand in for the two base images, in a storage of the check's own.

# shellcheck source=checks/common.sh
source "$(dirname "$0")/common.sh"

debian buildah buildah
debian debootstrap debootstrap
scratch=$(mktemp -d)
trap 'rm -rf --one-file-system "$scratch"' EXIT
export BUILDAH_ISOLATION=chroot
builder() { buildah --root "$scratch/storage" --runroot "$scratch/run" --storage-driver vfs "$@"; }

# stand_in NAME FOLDER
stand_in() {
  local container
  container=$(builder from scratch)
  builder add --quiet "$container" "$2" /
  builder config --env PATH=/usr/local/bin:/usr/bin:/bin --env CARGO_HOME=/cargo --env CARGO_NET_OFFLINE=true "$container"
  builder commit --quiet --rm "$container" "docker.io/library/$1" >/dev/null
}

read -r build_image final_image < <(awk '$1 == "FROM" { print $2 }' Dockerfile | xargs)
debootstrap --variant=minbase bookworm "$scratch/slim" >/dev/null
debootstrap --variant=minbase --include=gcc,libc6-dev bookworm "$scratch/rust" >/dev/null
cp -r "$(rustc --print sysroot)"/{bin,lib} "$scratch/rust/usr/local"
mkdir "$scratch/rust/cargo"
cargo vendor --quiet --locked "$scratch/rust/cargo/crates" >/dev/null
printf '%s\n' '[source.crates-io]' 'replace-with = "copy"' '[source.copy]' 'directory = "/cargo/crates"' \
  >"$scratch/rust/cargo/config.toml"
stand_in "$final_image" "$scratch/slim"
stand_in "$build_image" "$scratch/rust"

builder build --quiet --pull-never --format docker --tag bachet . >/dev/null
port=$(python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')
# shellcheck disable=SC2016
builder run --env BACHET_HOST=127.0.0.1 --env "BACHET_PORT=$port" "$(builder from --pull-never bachet)" -- sh -ec '
  [ "$(id -u)" = 65534 ]
  bachet >/dev/null &
  trap "kill $!" EXIT
  sleep 2
  bachet healthcheck
  bachet ask analyze piles=20 m=3 convention=misere format=text | grep "take 3, leaving 17"'
