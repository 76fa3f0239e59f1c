#!/usr/bin/env bash
# Measures loading: the first frame with no cache, the cache's size, the next town, and a save under play --watch.
#
#   tools/loading.sh [GAME.jar TOOLS.jar]
#
# It needs Mesa and Xvfb, and takes under three minutes on 2 cores. The high preset runs on a driver that draws nothing.
set -euo pipefail
cd "$(dirname "$0")/.."
game=$(realpath "${1:-app/target/sirocco.jar}")
tools=$(realpath "${2:-tools/target/sirocco-tools.jar}")
patience=${SIROCCO_PATIENCE:-90}
work=$(mktemp -d)
playing=
export LC_ALL=C.UTF-8 MESA_SHADER_CACHE_DIR=$work/mesa

Xvfb -displayfd 3 -screen 0 640x360x24 3> "$work/display" 2> /dev/null &
desktop=$!
trap 'kill $desktop $playing || true; wait; rm -rf "$work"' EXIT
while kill -0 "$desktop" && [ ! -s "$work/display" ]; do sleep 0.1; done

play() {
  : > "$work/log"
  DISPLAY=:$(cat "$work/display") java -jar "$game" play --home "$work/$preset" --preset "$preset" --size 640x360 "$@" \
    >> "$work/log" 2>&1 &
  playing=$!
}

stop() {
  kill "$playing"
  wait "$playing" || true
  playing=
}

# Waits until the game has logged so many loads, and prints the last.
await_load() {
  local deadline=$((SECONDS + patience))
  until [ "$(grep -c ' Loaded .* s$' "$work/log")" -ge "$1" ]; do
    if ((SECONDS > deadline)) || ! kill -0 "$playing"; then
      echo "The game logged no load number $1 within $patience s. SIROCCO_PATIENCE allows more. Its log:" >&2
      cat "$work/log" >&2
      exit 1
    fi
    sleep 0.1
  done
  sed -n 's/.* Loaded \(.* s\)$/\1/p' "$work/log" | sed -n "$1p"
}

first_frame() {
  rm -rf "$MESA_SHADER_CACHE_DIR"
  java -jar "$tools" profile --preset "$preset" --frames 1 --cache "$work/$preset/cache" > "$work/log"
  echo "$preset: first frame with no cache: $(sed -n 's/.*boot \([0-9]*\) ms.*/\1/p' "$work/log") ms"
  echo "$preset: cache: $(($(du -sb "$work/$preset/cache" | cut -f1) / 1000000)) MB"
}

# The first kill ends each match. A town of a theme that is new to the run also needs other shaders and materials.
next_town() {
  play --map random --mode ffa --bots 19 --score-limit 1
  local before after
  for load in 2 3; do
    before=$(await_load $((load - 1)))
    after=$(await_load $load)
    echo "$preset: next town, after ${before% in *}: $after"
  done
  stop
}

watched_save() {
  java -jar "$tools" map market --out "$work/plan.json" > /dev/null
  java -jar "$tools" map medina:7 --out "$work/edited.json" > /dev/null
  play --map "$work/plan.json" --watch
  await_load 1 > /dev/null
  sleep 3
  local saved
  saved=$(date +%s%3N)
  mv "$work/edited.json" "$work/plan.json"
  await_load 2 > /dev/null
  echo "$preset: from a save to its picture: $(($(date +%s%3N) - saved)) ms"
  stop
}

preset=low
first_frame
next_town
watched_save

preset=high
export GALLIUM_NOOP=1
first_frame
next_town
