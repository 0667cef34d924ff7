# shellcheck shell=bash
# A private X desktop, and ways to drive gridlens on it. Source this file, then call start_desktop.
# Everything that it starts is stopped, and its scratch folder removed, when the shell exits.

gridlens=$(realpath "${GRIDLENS:-target/release/gridlens}")
scratch=$(mktemp -d)
children=()

stop_desktop() {
  local index
  for ((index = ${#children[@]} - 1; index >= 0; index--)); do
    kill "${children[index]}" 2>/dev/null || true
    wait "${children[index]}" 2>/dev/null || true
  done
  rm -rf "$scratch"
}
trap stop_desktop EXIT

in_background() {
  "$@" >>"$scratch/log" 2>&1 &
  children+=($!)
}

# Retries a command for up to 30 seconds.
eventually() {
  local deadline=$((SECONDS + 30))
  until "$@" >/dev/null 2>&1; do
    if ((SECONDS > deadline)); then
      echo "timed out: $*" >&2
      cat "$scratch/log" >&2
      return 1
    fi
    sleep 0.1
  done
}

# expect DESCRIPTION COMMAND...
expect() {
  echo "- $1"
  eventually "${@:2}"
}

# start_desktop WIDTHxHEIGHT
start_desktop() {
  mkdir -m 700 "$scratch/home"
  unset WAYLAND_DISPLAY XDG_CONFIG_HOME XDG_DATA_HOME
  export HOME=$scratch/home XDG_RUNTIME_DIR=$scratch/home LANG=C.UTF-8 LIBGL_ALWAYS_SOFTWARE=1
  export WINIT_X11_SCALE_FACTOR=${WINIT_X11_SCALE_FACTOR:-1}
  # With no session bus there is no portal, so the dialogs are zenity's.
  export DBUS_SESSION_BUS_ADDRESS=unix:path=$scratch/no-bus NO_AT_BRIDGE=1 GTK_A11Y=none GSETTINGS_BACKEND=memory
  in_background Xvfb -screen 0 "$1x24" -nolisten tcp -noreset -displayfd 4 4>"$scratch/display"
  eventually test -s "$scratch/display"
  DISPLAY=:$(cat "$scratch/display")
  export DISPLAY
  in_background openbox
  eventually xdotool get_desktop
}

find_window() { xdotool search --onlyvisible "$@"; }

raise_window() { timeout 10 xdotool windowactivate --sync "$(find_window "$@" | tail -n 1)"; }

# A search fails if any window closes while it runs, so the whole of it is tried again.
activate() {
  eventually raise_window "$@"
  sleep 0.4
}

# start_app THEME WIDTH HEIGHT [FILE]. The offer to hide the answers has been closed, as it is for most users.
start_app() {
  mkdir -p "$HOME/.config/gridlens"
  printf '{"version": 2, "offers_hiding": false, "theme": "%s", "window": {"width": %d, "height": %d}}' "$1" "$2" "$3" \
    >"$HOME/.config/gridlens/settings.json"
  in_background "$gridlens" "${@:4}"
  app=${children[-1]}
  activate --pid "$app"
  window=$(xdotool getactivewindow)
}

stop_app() {
  kill "$app"
  wait "$app" || true
  unset 'children[-1]'
}

press() { xdotool key --delay 60 "$@" && sleep 0.4; }
write() { xdotool type --delay 25 -- "$1" && sleep 0.4; }
point_at() { xdotool mousemove --window "$window" "$1" "$2" && sleep 0.3; }
click_at() { point_at "$1" "$2" && xdotool click 1 && sleep 0.4; }
capture() { sleep 0.6 && timeout 20 import -window "$window" "$1"; }
title_has() { [[ $(xdotool getwindowname "$window") == *"$1"* ]]; }

# answer_dialog KEY_THAT_OPENS_IT KEY_THAT_SELECTS_ITS_PATH PATH
answer_dialog() {
  press "$1"
  answer_open_dialog "$2" "$3"
}

# answer_open_dialog KEY_THAT_SELECTS_ITS_PATH PATH [--class CLASS]
answer_open_dialog() {
  local class=${4:-^zenity$}
  activate --class "$class"
  sleep 1
  press "$1"
  write "$2"
  sleep 0.5
  press Return
  eventually eval '! find_window --class "$class"'
  activate --pid "$app"
}
