# shellcheck shell=bash disable=SC2154
# PulseAudio, with an output that plays into a recording.

install_sound() {
  tools/install-packages.sh pulseaudio pulseaudio-utils sox
}

try_sound() {
  # A socket's path has to be short.
  PULSE_RUNTIME_PATH=$(mktemp -d)
  export PULSE_RUNTIME_PATH PULSE_STATE_PATH=$PWD/pulse PULSE_SERVER=unix:$PULSE_RUNTIME_PATH/native ALSOFT_DRIVERS=pulse
  start_screen
  start_sound_server
  check "the output is silent by itself" silent

  start game java -jar "$game" demo --bots 6 --preset low --size 320x180 --home home
  local playing=$last
  await "$playing" grep -q 'In the match' game.log
  await "$playing" grep -q 'Playing sound on' game.log
  check "sound arrives" audible

  pactl load-module module-null-sink sink_name=headset >/dev/null
  pactl unload-module "$(pactl list short modules | awk '/sink_name=speakers/ { print $1 }')"
  check "it moves to another output when the first is unplugged" audible

  kill "$sound_server"
  await "$playing" grep -q 'The audio device is gone' game.log
  start_sound_server
  await "$playing" bash -c "grep 'audio device is gone\|Playing sound on' game.log | tail -n 1 | grep -q Playing"
  check "it returns after the sound server went" audible

  kill "$playing"
  await_end "$playing"
}

start_sound_server() {
  start pulse pulseaudio -n --daemonize=no --exit-idle-time=-1 -L 'module-native-protocol-unix auth-anonymous=1' \
    -L 'module-null-sink sink_name=speakers'
  sound_server=$last
  await "$sound_server" pactl info
}

# The peak, out of 1, of three seconds of the default output.
peak() {
  head -c $((3 * 48000 * 4)) < <(timeout 60 parec --rate=48000 --format=s16le --channels=2 -d @DEFAULT_MONITOR@ 2>/dev/null) >heard.raw
  sox -t raw -r 48000 -e signed -b 16 -c 2 heard.raw -n stat 2>&1 | awk '/Maximum amplitude/ { print $3 }'
}

silent() {
  jq -en "$(peak) == 0"
}

audible() {
  jq -en "$(peak) > 0.002" || jq -en "$(peak) > 0.002"
}
