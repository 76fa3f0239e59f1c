#!/usr/bin/env bash
# Unpacks OpenArena's dedicated server, the peer that `bench` measures, into out/peer or the folder given.
# It needs Debian or Ubuntu, gcc and 400 MB, and installs nothing on the system.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
folder=${1:-$here/../../out/peer}
mkdir -p "$folder/packages"
cd "$folder/packages"

apt-get download ioquake3-server openarena-server openarena-data openarena-085-data openarena-088-data \
  openarena-081-{maps,misc,players,players-mature,textures}
for package in *.deb; do
  dpkg -x "$package" ..
done
cd ..
rm -r packages
gcc -O2 -shared -fPIC -o virtual-clock.so "$here/virtual-clock.c"
echo "The peer is in $PWD"
