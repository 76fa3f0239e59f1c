# shellcheck shell=bash disable=SC2154
# A Windows JDK under Wine, which has no real PowerShell, timer, firewall or graphics driver.

windows_java=(wine "$store/windows-jdk/Library/lib/jvm/bin/java.exe")

install_wine() {
  tools/install-packages.sh wine wine64
  from_conda windows-jdk win-64 openjdk=17
}

try_wine() {
  export WINEPREFIX=$store/wine-prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe=d'
  export ALSOFT_DRIVERS=null
  start_screen
  mkdir -p "$WINEPREFIX"
  start wineserver wineserver --foreground --persistent
  await "$last" wineserver -k0
  # Wine's own services outlive a server that is merely killed.
  trap 'wineserver --kill || true; end_started' EXIT
  run boot wine winecfg -v win10

  same_bits "${windows_java[@]}"
  joins_linux
  hosts_linux
  takes_keys_and_mouse
  keeps_its_home_in_app_data
}

# played GUEST: the guest of that run moved, and its replay holds the host's hashes.
played() {
  jq -e '.players[] | select(.name == "Guest") | .distance_m > 1' "$1.json" &&
    java -jar "$tools" verify "$1"-home/replays/*.replay
}

joins_linux() {
  start linux-host java -jar "$game" server --home linux-host-home --bots 3 --port 28201
  local host=$last
  await "$host" grep -q 28201 linux-host.log
  run windows-guest "${windows_java[@]}" -jar "$game" join 127.0.0.1:28201 --headless --name Guest --seconds 8 \
    --home windows-guest-home --json
  kill "$host"
  check "Windows joins Linux" played windows-guest
}

hosts_linux() {
  start windows-host "${windows_java[@]}" -jar "$game" host --headless --home windows-host-home --bots 3 --port 28202
  local host=$last
  await "$host" grep -q 'In the match' windows-host.log
  run linux-guest java -jar "$game" join 127.0.0.1:28202 --headless --name Guest --seconds 8 --home linux-guest-home --json
  kill "$host"
  check "Linux joins Windows" played linux-guest
}

takes_keys_and_mouse() {
  start window "${windows_java[@]}" -jar "$game" play --bots 0 --preset low --size 480x270 --seconds 20 \
    --home window-home --json
  await "$last" grep -q 'In the match' window.log
  xdotool mousemove 320 180 click 1 sleep 1 keydown w sleep 2 keyup w mousedown 1 sleep 2 mouseup 1
  for _ in 1 2 3 4 5; do
    xdotool mousemove_relative 40 0 sleep 0.3
  done
  await_end
  check "a window takes keys and the mouse" jq -e '.players[0] | .distance_m > 2 and .shots > 2' window.json
}

keeps_its_home_in_app_data() {
  local home
  home=$(winepath -u "$(wine cmd /c 'echo %APPDATA%' | tr -d '\r')")/Sirocco/data
  rm -rf "$home"
  mkdir -p null/Sirocco/data/replays
  cp ours.replay null/Sirocco/data/replays/old.replay
  cp "$root/app/src/test/resources/sirocco/ui/settings/settings-v1.json" null/Sirocco/data/settings.json

  # Wine's trace of calls, kept to the one that asks for a fine timer.
  run trace wine reg add 'HKCU\Software\Wine\Debug' /f /v RelayInclude /d winmm.timeBeginPeriod
  WINEDEBUG=-all,+relay run home "${windows_java[@]}" -jar "$game" server --bots 2 --port 28203 --seconds 2

  check "the home folder is in %APPDATA%" compgen -G "$home/logs/sirocco-*.log"
  check "a misplaced home's settings are brought along" cmp null/Sirocco/data/settings.json "$home/settings.json"
  check "and its replays" cmp ours.replay "$home/replays/old.replay"
  check "the 1 ms timer is asked for" grep -qi 'Call winmm.timeBeginPeriod(0*1)' home.log
}
