# shellcheck shell=bash
# Sourced by scripts/run and scripts/test. Each step installs only what is missing.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/reachy-panel
VENV=$CACHE/venv
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$CACHE/target}
# The scripts change directory, which would move a relative target.
[[ $CARGO_TARGET_DIR == /* ]] || CARGO_TARGET_DIR=$PWD/$CARGO_TARGET_DIR
export PATH=$CACHE/tools/bin:$PATH:${CARGO_HOME:-$HOME/.cargo}/bin

say() { printf '==> %s\n' "$*" >&2; }

die() {
  printf '%s\n' "$*" >&2
  exit 1
}

has() { command -v "$1" >/dev/null; }

# system_packages NAME...: installs Debian packages, or says what another system needs.
system_packages() {
  if ! has apt-get || ! has dpkg-query; then
    say "Not Debian, so install the equivalents of these yourself: $*"
    return
  fi
  local package missing=() as_root=()
  for package; do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    has sudo || die "Run this as root first: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  say "Installing ${missing[*]}"
  "${as_root[@]}" apt-get update -q
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -q -y --no-install-recommends "${missing[@]}"
}

# python_env FOLDER REQUIREMENTS: brings a venv in line with its requirements file.
python_env() {
  local folder=$1 requirements=$2
  if ! "$folder/bin/python" -m pip --version >/dev/null 2>&1; then
    python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
      die "Python 3.11 or later is needed."
    python3 -m venv --clear "$folder"
  fi
  cmp -s "$requirements" "$folder/requirements.txt" && return
  say "Installing ${requirements#"$ROOT/"}"
  "$folder/bin/python" -m pip install -q -r "$requirements"
  cp "$requirements" "$folder/requirements.txt"
}

# npm_packages FOLDER: brings its node_modules in line with its lock file.
npm_packages() {
  # npm writes this file last, so an interrupted install is repeated too.
  local installed=$ROOT/$1/node_modules/.package-lock.json
  [[ -e $installed && ! $ROOT/$1/package-lock.json -nt $installed ]] && return
  say "Installing the npm packages of $1"
  (cd "$ROOT/$1" && npm ci --no-audit --no-fund)
}

setup_build() {
  has cargo || die "Rust is needed: https://rustup.rs"
  has npm || die "Node.js 20.19 or later is needed: https://nodejs.org"
  mkdir -p "$CACHE"
  case $(uname -s) in
    Darwin) say "macOS needs the Xcode command line tools (xcode-select --install) and CMake." ;;
    MINGW* | MSYS* | CYGWIN*) say "Windows needs the Microsoft C++ Build Tools, CMake and WebView2." ;;
    *) system_packages build-essential pkg-config cmake libclang-dev libasound2-dev libwebkit2gtk-4.1-dev fonts-noto-color-emoji ;;
  esac
}

setup_rig() {
  case $(uname -s) in
    MINGW* | MSYS* | CYGWIN*) die "The sandbox and the tests need Linux or macOS. On Windows, use WSL." ;;
  esac
  system_packages python3-venv
  python_env "$VENV" "$ROOT/tests/requirements.txt"
  python_env "$CACHE/venv-gradio5" "$ROOT/tests/requirements-gradio5.txt"
}

# setup_model PROGRAM: the stand-in Hub serves the built-in model and the speech models from here.
setup_model() {
  say "Fetching or checking the models"
  REACHY_PANEL_HOME=$CACHE REACHY_PANEL_MODELS=$CACHE/models "$1" models download
}

setup_robot() {
  system_packages iproute2 python3-dev libgirepository1.0-dev libcairo2-dev \
    gir1.2-gstreamer-1.0 gir1.2-gst-plugins-{base,bad}-1.0 \
    gstreamer1.0-{plugins-base,plugins-good,plugins-bad,nice,tools}
  python_env "$CACHE/venv-robot" "$ROOT/tests/requirements-robot.txt"
}

# Without GStreamer's webrtcsink the daemon turns all media off, and Debian does not package it.
setup_webrtc() {
  system_packages libssl-dev libgstreamer1.0-dev libgstreamer-plugins-{base,bad}1.0-dev \
    gstreamer1.0-{alsa,plugins-ugly,pulseaudio}
  local version=0.15.4 plugins=$CACHE/gstreamer build=$CACHE/gstreamer-build
  [[ -e $plugins/$version ]] && return
  say "Building GStreamer's WebRTC plugin"
  rm -rf "$build"
  # cargo install takes only programs, so an empty package depends on the library.
  cargo new -q --lib --vcs none "$build"
  (
    cd "$build" || exit
    cargo add -q "gst-plugin-webrtc@=$version" --no-default-features --features rustls-ring
    CARGO_TARGET_DIR=$build/target CARGO_PROFILE_DEV_DEBUG=false cargo build -p gst-plugin-webrtc
  )
  install -D -t "$plugins" "$build/target/debug/libgstrswebrtc.so"
  touch "$plugins/$version"
  rm -rf "$build"
}

setup_tests() {
  system_packages xvfb xauth webkit2gtk-driver chromium dbus gnome-keyring shellcheck procps \
    pulseaudio pulseaudio-utils libasound2-plugins espeak-ng fonts-noto-cjk
  if ! has tauri-driver; then
    say "Installing tauri-driver"
    # Its own target folder keeps its dependencies out of the workspace's.
    env -u CARGO_TARGET_DIR \
      cargo install tauri-driver --version '^2' --locked --debug --root "$CACHE/tools"
  fi
  npm_packages ui
  npm_packages tests/servers
}
