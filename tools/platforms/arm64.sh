# shellcheck shell=bash disable=SC2154
# Debian's arm64 Java under qemu. The graphics and sound libraries are not loaded.

arm_root=$store/arm64-root

install_arm64() {
  tools/install-packages.sh qemu-user-static
  [ ! -d "$arm_root" ] || return 0
  local draft=$store/arm64-draft
  rm -rf "$draft"
  mkdir -p "$draft"/{lists/partial,packages,root}
  # Lists of its own leave the system's alone.
  local apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o "Dir::State::Lists=$draft/lists"
    -o Dir::State::Status=/dev/null -o "Dir::Cache=$draft" -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update
  (cd "$draft/packages" && "${apt[@]}" download openjdk-17-jre-headless libc6 libstdc++6 libgcc-s1 zlib1g)
  for package in "$draft"/packages/*.deb; do
    dpkg -x "$package" "$draft/root"
  done
  find "$draft/root" -type l -lname '/*' -print0 | while IFS= read -r -d '' link; do
    ln -sfn "$arm_root$(readlink "$link")" "$link"
  done
  mv "$draft/root" "$arm_root"
  rm -rf "$draft"
}

try_arm64() {
  local java=(qemu-aarch64-static -L "$arm_root" "$arm_root/usr/lib/jvm/java-17-openjdk-arm64/bin/java" -XX:+UseSerialGC)
  run settings "${java[@]}" -XshowSettings:properties -version
  check "Java runs as arm64" grep -q 'os.arch = aarch64' settings.log
  same_bits "${java[@]}"
}
