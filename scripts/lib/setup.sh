# shellcheck shell=bash
# What the scripts share: finding the checkout, installing what is missing, and building.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

# Debian and Ubuntu use the clang that install_build_tools installs, whatever CXX says.
compiler=$(command -v apt-get >/dev/null && echo clang++-19 || echo "${CXX:-clang++}")

say() { echo "$*" >&2; }

# dpkg-query prints a status for each architecture of the package, and any one will do.
is_installed() { [[ $(dpkg-query -W -f ' ${db:Status-Status}' "$1" 2>/dev/null) == *" installed"* ]]; }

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

# The version of PACKAGE that apt would install; empty if it has none. apt translates its output.
candidate_of() { LC_ALL=C apt-cache policy "$1" | sed -n 's/Candidate: \([0-9]*:\)\?\([0-9]\)/\2/p'; }

# The version of COMMAND, or of the PACKAGE that would be installed for it; empty if there is neither.
version_of() {
  if command -v "$1" >/dev/null; then "$1" --version; else candidate_of "$2"; fi |
    grep -oE '[0-9]+\.[0-9]+' | head -n 1 || true
}

# Stops before anything is installed or built if this system's tools are too old, and names them all.
check_versions() {
  local need name package least found lacking=()
  for need in cmake:cmake:3.25 node:nodejs:18.0 "$compiler:clang-19:19.0"; do
    IFS=: read -r name package least <<<"$need"
    found=$(version_of "$name" "$package")
    [[ -n $found ]] && printf '%s\n' "$least" "$found" | sort -CV && continue
    lacking+=("$name $least or later (this system has ${found:-none})")
  done
  ((${#lacking[@]} > 0)) || return 0
  say "twenty48 cannot be built here yet. It needs:"
  printf '  %s\n' "${lacking[@]}" >&2
  say "Debian 12 and Ubuntu 24.04 have these. On an older system, put newer ones on PATH and run this again."
  exit 1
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
  as_root apt-get update -qq >&2
  check_versions
  say "Installing: ${missing[*]}"
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# The argument is "build" for what the build needs, or "all" to add the tools for tests and checks.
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
    libcli11-dev libcpp-httplib-dev nlohmann-json3-dev libfmt-dev libutf8proc-dev libpng-dev libturbojpeg0-dev
  check_versions
}

# Any Chromium will do, under the names that tests/support/browser.mjs tries. Only Debian packages one.
# Most tests use the headless shell, which is quicker, but only the whole browser can share a tab.
install_chromium() {
  [[ -n ${CHROMIUM:-} ]] && return
  [[ -n $(command -v chromium chromium-browser google-chrome) ]] && return
  if command -v apt-get >/dev/null; then
    as_root apt-get update -qq >&2
    if [[ -n $(candidate_of chromium-headless-shell) ]]; then
      install_missing chromium-headless-shell chromium
      return
    fi
  fi
  say "The page's tests need Chromium or Google Chrome, and this system has no package of it to install."
  say "Put one on PATH, or set CHROMIUM to its path, and run this again."
  exit 1
}

install_test_tools() {
  install_chromium
  install_build_tools
  install_missing libclang-rt-19-dev libgtest-dev libgmock-dev librapidcheck-dev libstb-dev fonts-dejavu-core pkill:procps
  install_node_packages all
}

# The empty COMMAND before each library keeps its ":arm64" from being read as the package.
install_arm_tools() {
  as_root dpkg --add-architecture arm64
  install_missing g++-aarch64-linux-gnu :lib{cpp-httplib,utf8proc,fmt,png,turbojpeg0}-dev:arm64
}

# Builds a CMake preset, or some of its targets.
build_preset() {
  local preset=$1
  shift
  [[ -f build/$preset/build.ninja ]] || CXX=$compiler cmake --preset "$preset" --log-level=WARNING >&2
  NINJA_STATUS="[%f of %t, %es] " ninja -C "build/$preset" "$@" >&2
}
