# shellcheck shell=bash
# What the checks and the packages need from the machine. Source this file from the top of the project.

target=${CARGO_TARGET_DIR:-$PWD/target}
cross_target=$target/cross
toolchain=${CROSS_TOOLCHAIN:-$target/toolchain}
desktop_packages=(xvfb x11-utils xdotool wmctrl openbox imagemagick zenity libgl1 libegl1 libgl1-mesa-dri
  libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1)

install_packages() {
  dpkg --status "$@" >/dev/null 2>&1 && return
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}

# use_from_conda PROGRAM VERSION
# Puts a program from conda-forge on the path. It fails where there is neither that program nor micromamba.
use_from_conda() {
  local prefix=$target/tools/$1-$2
  command -v "$1" >/dev/null && return
  command -v micromamba >/dev/null || return
  [[ -d $prefix ]] || micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$1=$2" || return
  PATH=$prefix/bin:$PATH
}

# cross SUBCOMMAND TARGET [ARGUMENT...]
# Uses the target's standard library if rustup has it, and else a toolchain from conda-forge.
cross() {
  local command=(cargo "$1" --locked --target "$2" --target-dir "$cross_target")
  command -v micromamba >/dev/null || rustup target add "$2"
  if [[ -d $(rustc --print target-libdir --target "$2") ]]; then
    "${command[@]}" "${@:3}"
    return
  fi
  [[ -d $toolchain ]] || micromamba create --quiet --yes --prefix "$toolchain" --channel conda-forge \
    rust=1.96.0 rust-src=1.96.0 rust-std-aarch64-apple-darwin=1.96.0
  [[ -d $toolchain/lib/rustlib/$2 ]] || command+=("-Zbuild-std=std,panic_unwind")
  PATH=$toolchain/bin:$PATH RUSTC_BOOTSTRAP=1 "${command[@]}" "${@:3}"
}
