#!/usr/bin/env bash
# Tries the packaged jars on stand-ins for players' computers, after installing what is missing.
#
#   tools/platforms.sh [wine] [arm64] [desktops] [sound] [drivers]
#
# With no name it tries all. It needs Debian or Ubuntu on x64, micromamba, and 3 GB in out/platforms or the folder that
# SIROCCO_PLATFORMS names. Each platform is a file in platforms/, with a function that installs it and one that tries it.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD
store=${SIROCCO_PLATFORMS:-$root/out/platforms}
known=(wine arm64 desktops sound drivers)
export LC_ALL=C.UTF-8

# shellcheck source=platforms/steps.sh
source tools/platforms/steps.sh

load() {
  if [[ " ${known[*]} " != *" $1 "* ]]; then
    echo "There is no platform '$1'. The platforms are: ${known[*]}" >&2
    exit 2
  fi
  # shellcheck source=/dev/null
  source "tools/platforms/$1.sh"
}

# The second half: one platform, in a network that has only loopback, since the game broadcasts to find others.
if [ "${1:-}" = --isolated ]; then
  load "$2"
  ip link set lo up
  rm -rf "${store:?}/runs/$2"
  mkdir -p "$store/runs/$2"
  cd "$store/runs/$2"
  trap end_started EXIT
  "try_$2"
  exit
fi

[ $# -gt 0 ] || set -- "${known[@]}"
for platform in "$@"; do
  load "$platform"
done
mkdir -p "$store"
tools/install-packages.sh xvfb xauth xdotool libegl1 libgl1 libegl-mesa0 libglx-mesa0 libgl1-mesa-dri \
  libxcursor1 libxi6 libxinerama1 libxrandr2 iproute2 jq
for platform in "$@"; do
  "install_$platform"
done
mvn --batch-mode --quiet -DskipTests package

failed=()
for platform in "$@"; do
  echo "$platform"
  unshare --map-root-user --net tools/platforms.sh --isolated "$platform" || failed+=("$platform")
done
echo "$(($# - ${#failed[@]})) passed, ${#failed[@]} failed"
if [ ${#failed[@]} -gt 0 ]; then
  echo "Failed: ${failed[*]}. Their logs are in $store/runs." >&2
  exit 1
fi
