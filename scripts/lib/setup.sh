# shellcheck shell=bash
# What the scripts share: finding the checkout, installing what is missing, and building.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

# On Debian and Ubuntu it is the compiler that is installed below, whatever CXX says.
compiler=$(command -v apt-get >/dev/null && echo clang++-19 || echo "${CXX:-clang++}")

say() { echo "$*" >&2; }

is_installed() { [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]; }

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    say "There is no sudo here. Run this as root, then try again: $*"
    exit 1
  fi
}

# Each argument is a Debian package, or COMMAND:PACKAGE where any copy of the command will do.
install_missing() {
  local need missing=()
  if ! command -v apt-get >/dev/null; then
    [[ -n ${WASI_SDK_PATH:-} ]] && return
    say "This is not Debian or Ubuntu, so nothing is installed for you. Install your system's"
    say "equivalents of these packages, and wasi-sdk 25 or later in place of the wasm32 ones:"
    say "  ${*#*:}"
    say "Then set WASI_SDK_PATH to the wasi-sdk folder and CXX to clang++ 19 or later, and run this again."
    exit 1
  fi
  for need in "$@"; do
    if [[ $need == *:* ]] && command -v "${need%%:*}" >/dev/null; then continue; fi
    is_installed "${need#*:}" || missing+=("${need#*:}")
  done
  ((${#missing[@]} > 0)) || return 0
  say "Installing: ${missing[*]}"
  as_root apt-get update -qq >&2
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# With "all", the packages for tests and checks too.
install_node_packages() {
  local wanted=$1 stamp=node_modules/.installed lock
  lock=$(cksum <package-lock.json)
  [[ -f $stamp && ($(<"$stamp") == "all $lock" || $(<"$stamp") == "$wanted $lock") ]] && return
  say "Installing the npm packages in package-lock.json"
  if [[ $wanted == all ]]; then
    npm ci --include=dev --ignore-scripts --no-audit --no-fund >&2
  else
    npm ci --omit=dev --ignore-scripts --no-audit --no-fund >&2
  fi
  echo "$wanted $lock" >"$stamp"
}

install_build_tools() {
  install_missing cmake:cmake ninja:ninja-build pkg-config:pkg-config node:nodejs npm:npm ca-certificates \
    clang-19 lld-19 libc++-19-dev-wasm32 libclang-rt-19-dev-wasm32 wasi-libc \
    libcli11-dev libcpp-httplib-dev nlohmann-json3-dev libfmt-dev libutf8proc-dev
}

install_test_tools() {
  install_build_tools
  install_missing libclang-rt-19-dev libgtest-dev libgmock-dev librapidcheck-dev chromium-headless-shell:chromium-headless-shell fonts-dejavu-core pkill:procps
  install_node_packages all
}

# Builds a CMake preset, or some of its targets.
build_preset() {
  local preset=$1
  shift
  [[ -f build/$preset/build.ninja ]] || CXX=$compiler cmake --preset "$preset" --log-level=WARNING >&2
  ninja -C "build/$preset" "$@" >&2
}
