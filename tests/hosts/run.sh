# Finds or installs the hosts and the other browsers, then tests the build in them.
# Sourced by build.sh, which supplies CACHE, UCB_BROWSER and the functions of www/tools/setup.sh.

QUARTO_VERSION=1.9.38

# Prints the path of the first of these programs that exists.
first_program() {
  local candidate
  for candidate in "$@"; do command -v "$candidate" && return; done
}

# Usage: need_program DEBIAN_PACKAGES NAME... Prints the program's path.
need_program() {
  local packages=$1
  shift
  first_program "$@" && return
  if is_root_with_apt; then
    echo "Installing $packages" >&2
    # Unquoted, since it may name several.
    apt_install $packages || true
  fi
  first_program "$@" || fail "$1 is needed for the host tests. On Debian: apt-get install $packages"
}

need_quarto() {
  command -v quarto >/dev/null && return
  local prefix="$CACHE/quarto-$QUARTO_VERSION" advice="Quarto is needed for the host tests. Put it on PATH, or install micromamba."
  command -v micromamba >/dev/null || fail "$advice"
  if [ ! -x "$prefix/bin/quarto" ]; then
    echo "Installing Quarto $QUARTO_VERSION into $prefix" >&2
    micromamba create -q -y -p "$prefix" -c conda-forge "quarto=$QUARTO_VERSION" >&2 || fail "$advice"
  fi
  # This build of Quarto finds its parts through variables that only activation sets.
  printf '#!/usr/bin/env bash\nexec micromamba run -p %q %q "$@"\n' "$prefix" "$prefix/bin/quarto" >"$UCB_SCRATCH/bin/quarto"
  chmod +x "$UCB_SCRATCH/bin/quarto"
}

need_sphinx_and_mkdocs() {
  local venv="$CACHE/hosts-venv" pins=tests/hosts/requirements.txt
  # The copy of the pins is made last, so an interrupted install is done again.
  if ! cmp -s "$pins" "$venv/requirements.txt" || [ ! -x "$venv/bin/python" ]; then
    echo "Installing Sphinx and MkDocs Material into $venv" >&2
    python3 -c 'import ensurepip' 2>/dev/null || { is_root_with_apt && apt_install python3-venv; } || true
    { python3 -m venv --clear "$venv" && "$venv/bin/pip" install -q --disable-pip-version-check -r "$pins"; } >&2 ||
      fail "Sphinx and MkDocs Material could not be installed. They need Python 3.11 or later, with its venv module."
    cp "$pins" "$venv/requirements.txt"
  fi
  ln -s "$venv/bin/sphinx-build" "$venv/bin/mkdocs" "$UCB_SCRATCH/bin"
}

UCB_SCRATCH=$(mktemp -d)
trap 'rm -rf "$UCB_SCRATCH"' EXIT
mkdir "$UCB_SCRATCH/bin"

UCB_FIREFOX=$(need_program firefox-esr "${UCB_FIREFOX:-firefox-esr}" firefox)
need_program webkit2gtk-driver WebKitWebDriver >/dev/null
need_program xvfb Xvfb >/dev/null
need_program git git >/dev/null
need_quarto
need_sphinx_and_mkdocs
export UCB_SCRATCH UCB_FIREFOX PATH="$UCB_SCRATCH/bin:$PATH"

# Packing builds www/dist afresh, so it cannot happen while tests are reading it.
npm pack --loglevel=error --pack-destination "$UCB_SCRATCH" >/dev/null
npx playwright test --config tests/hosts/playwright.config.js "${@:2}"
