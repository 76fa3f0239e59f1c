# shellcheck shell=bash disable=SC2154
# Two other OpenGL drivers: Zink over a software Vulkan, and Mesa held to the 4.1 forward-compatible context of macOS.

install_drivers() {
  tools/install-packages.sh libvulkan1
  # Debian 12's own lavapipe crashes under Zink.
  from_conda lavapipe linux-64 mesa-lavapipe
}

try_drivers() {
  local manifests=("$store"/lavapipe/share/vulkan/icd.d/lvp*.json)
  draws zink 'zink' VK_ICD_FILENAMES="${manifests[0]}" LD_LIBRARY_PATH="$store/lavapipe/lib" LIBGL_ALWAYS_SOFTWARE=1 \
    GALLIUM_DRIVER=zink
  draws forward '4\.1' MESA_GL_VERSION_OVERRIDE=4.1FC MESA_GLSL_VERSION_OVERRIDE=410
}

# draws NAME RENDERER VARIABLE=VALUE...: a capture fails by itself on an OpenGL error.
draws() {
  local name=$1 renderer=$2
  shift 2
  run "$name" env "$@" java -jar "$tools" capture combat --out "$name" --cache cache --json
  check "$name is the driver that draws" grep -q "$renderer" <(jq -r .renderer "$name.json")
  check "$name draws the baseline's picture" \
    java -jar "$tools" diff "$root/baseline/shots/combat.png" "$name/combat.png" --tolerant --out "$name-report"
}
