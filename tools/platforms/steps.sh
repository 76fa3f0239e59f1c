# shellcheck shell=bash disable=SC2034,SC2154
# What the platforms' checks are made of. A check runs in a folder of its own, and stops at the first that fails.

game=$root/app/target/sirocco.jar
tools=$root/tools/target/sirocco-tools.jar

# Only there to turn a hang into a failure.
patience_seconds=900

started=()

# check "what holds" COMMAND...
check() {
  local claim=$1
  shift
  if "$@" >/dev/null; then
    echo "  ok      $claim"
  else
    echo "  FAILED  $claim" >&2
    exit 1
  fi
}

# Runs a command in the background, with its output in NAME.json and NAME.log, and leaves its id in $last.
start() {
  local name=$1
  shift
  : >"$name.log"
  "$@" >"$name.json" 2>>"$name.log" </dev/null &
  last=$!
  started+=("$last")
}

# The same, to its end.
run() {
  start "$@"
  await_end
}

await_end() {
  local process=${1:-$last}
  timeout "$patience_seconds" tail --pid="$process" -f /dev/null && wait "$process" && return
  echo "  FAILED  a process hung or ended with an error" >&2
  tail -n 5 ./*.log >&2
  exit 1
}

end_started() {
  local running
  running=$(jobs -rp)
  for process in "${started[@]}"; do
    if grep -qx "$process" <<<"$running"; then
      kill "$process"
    fi
  done
  wait
}

# await PROCESS COMMAND...: waits for the command to succeed, for as long as the process lives.
await() {
  local process=$1 deadline=$((SECONDS + patience_seconds))
  shift
  until "$@" >/dev/null 2>&1; do
    if ! kill -0 "$process" 2>/dev/null || [ $SECONDS -gt $deadline ]; then
      echo "  FAILED  waiting for: $*" >&2
      tail -n 5 ./*.log >&2
      exit 1
    fi
    sleep 0.5
  done
}

start_screen() {
  start screen Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 640x360x24
  await "$last" grep -q . screen.json
  DISPLAY=:$(cat screen.json)
  export DISPLAY
}

# from_conda FOLDER PLATFORM PACKAGE
from_conda() {
  [ ! -d "$store/$1/conda-meta" ] || return 0
  if ! command -v micromamba >/dev/null; then
    echo "$3 comes from conda-forge. Install micromamba, and put it on the PATH." >&2
    exit 1
  fi
  micromamba create --quiet --yes --prefix "$store/$1" --platform "$2" --channel conda-forge "$3" >/dev/null
}

# same_bits JAVA...: that Java records what ours does, and plays the golden replays to their hashes.
same_bits() {
  local match=(simulate --seed 7 --seconds 60 --json --record)
  run ours java -jar "$tools" "${match[@]}" ours.replay
  run theirs "$@" -jar "$tools" "${match[@]}" theirs.replay
  check "a match of bots records the same bytes" cmp ours.replay theirs.replay
  for golden in "$root"/baseline/replays/*.replay; do
    run ours java -jar "$tools" verify "$golden" --json
    run theirs "$@" -jar "$tools" verify "$golden" --json
    check "$(basename "$golden") plays to its hash" [ "$(jq -e .hash theirs.json)" = "$(jq -e .hash ours.json)" ]
  done
}
