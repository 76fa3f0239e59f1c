# shellcheck shell=bash disable=SC2154
# A window manager and Wayland: the ordinary tests of each window mode, F11, minimising, resizing and alt-tab.

install_desktops() {
  tools/install-packages.sh openbox tint2 wmctrl x11-utils weston libdecor-0-0 libdecor-0-plugin-1-cairo
  # The tests run with no network, so Maven fetches what they need now.
  desktop_tests FirstThreadTest --quiet >/dev/null
}

try_desktops() {
  run tests desktop_tests 'OpenboxTest,WestonTest,HeadlessWestonTest' --offline
  for test in OpenboxTest WestonTest HeadlessWestonTest; do
    check "$test ran and passed" grep -q "Tests run: [1-9].* Skipped: 0,.*\.$test" tests.json
  done
}

desktop_tests() {
  mvn --batch-mode --file "$root/pom.xml" -Dsurefire.failIfNoSpecifiedTests=false "-Dtest=$1" "${@:2}" verify
}
