#!/usr/bin/env bash
# Runs the formatter check, the linter and every test, after installing what is missing. Arguments go to Maven.
set -euo pipefail
cd "$(dirname "$0")/.."

# Debian's and Ubuntu's names for: a virtual screen and a hand at its keyboard, software OpenGL, the libraries that a
# window loads, the shader validator, and network namespaces.
packages=(xvfb xauth xdotool libegl1 libgl1 libegl-mesa0 libglx-mesa0 libgl1-mesa-dri
  libxcursor1 libxi6 libxinerama1 libxrandr2 glslang-tools iproute2 ffmpeg)
# Two desktops to try the window on: a window manager with a taskbar, and Wayland.
packages+=(openbox tint2 wmctrl x11-utils weston libdecor-0-0 libdecor-0-plugin-1-cairo)
command -v javac >/dev/null || packages+=(default-jdk-headless)
command -v mvn >/dev/null || packages+=(maven)

# The tests that hold two JDKs to the same hashes need one of another release than Maven's.
find_other_java() {
  local ours
  ours=$("${JAVA_HOME:+$JAVA_HOME/bin/}java" -version 2>&1 | grep -o 'version "[0-9]*')
  for java in /usr/lib/jvm/*/bin/java /Library/Java/JavaVirtualMachines/*/Contents/Home/bin/java; do
    [ -x "$java" ] || continue
    local release
    release=$("$java" -version 2>&1 | grep -o 'version "[0-9]*') || continue
    if [ "$release" != "$ours" ] && [ "${release#*\"}" -ge 17 ]; then
      echo "$java"
    fi
  done | tail -n 1
}

bash tools/install-packages.sh "${packages[@]}"

SIROCCO_OTHER_JAVA=${SIROCCO_OTHER_JAVA:-$(find_other_java)}
if [ -n "$SIROCCO_OTHER_JAVA" ]; then
  export SIROCCO_OTHER_JAVA
else
  unset SIROCCO_OTHER_JAVA
  echo "No second JDK found, so hashes are not compared across JDKs. Set SIROCCO_OTHER_JAVA to one's java." >&2
fi

# Java can name a folder with non-ASCII letters only in a UTF-8 locale, and one test does.
[ "$(locale charmap)" = UTF-8 ] || export LC_ALL=C.UTF-8

exec mvn --batch-mode --no-transfer-progress --threads 2 -Plint verify "$@"
