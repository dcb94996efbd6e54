# Sourced after tools.sh: the programs that only the tests need.

# from_apt PACKAGES...: fails where that would need a password, or there is no apt.
from_apt() {
  has apt-get && [ "$(id -u)" = 0 ] || return 1
  say "Installing $*"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$@" >/dev/null
}

find_chromium() {
  command -v chromium || command -v chromium-browser || command -v google-chrome ||
    command -v "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
}

# Sets CHROMIUM, or leaves it empty for Playwright's own build. HEADLESS_SHELL is the same engine
# with no window around each page, which costs less.
use_chromium() {
  # The tests of layout measure words in the fonts that Android has.
  local fonts=(fonts-noto-core fonts-noto-color-emoji)
  dpkg -s "${fonts[@]}" >/dev/null 2>&1 || from_apt "${fonts[@]}" || true
  [ -z "${CHROMIUM:-}" ] || return 0
  if find_chromium >/dev/null || from_apt chromium; then
    CHROMIUM=$(find_chromium)
    export CHROMIUM
    if has chromium-headless-shell || from_apt chromium-headless-shell; then
      export HEADLESS_SHELL="${HEADLESS_SHELL:-$(command -v chromium-headless-shell)}"
    fi
  else
    say "Installing Chromium"
    playwright install chromium || fail "Please install Chromium, or set CHROMIUM to its path."
  fi
}

# The relay tests need coturn. Only outside CI may they be skipped for want of it.
use_coturn() {
  has turnserver && return
  if from_apt --no-install-recommends coturn; then
    # The package starts a public TURN server wherever there is a service manager.
    systemctl disable --now coturn 2>/dev/null || true
    return
  fi
  [ -z "${CI:-}" ] || fail "Please install coturn."
  say "coturn is not installed, so the tests of voice through a relay are skipped"
  export NO_COTURN=1
}

find_firefox() { command -v firefox-esr || command -v firefox; }

# Sets FIREFOX. Only outside CI may the tests in Firefox and WebKit be skipped for want of them.
use_other_browsers() {
  if { find_firefox >/dev/null && has WebKitWebDriver && has Xvfb; } ||
    from_apt --no-install-recommends firefox-esr webkit2gtk-driver xvfb; then
    FIREFOX=$(find_firefox)
    export FIREFOX
    return
  fi
  [ -z "${CI:-}" ] || fail "Please install Firefox, WebKitGTK's WebKitWebDriver and Xvfb."
  say "Firefox, WebKitWebDriver or Xvfb is not installed, so the tests in those browsers are skipped"
  export NO_OTHER_BROWSERS=1
}
