# Shared by the scripts in this folder. Source it from the top of the checkout.

build_packages=(gcc pkg-config libgl1-mesa-dev xorg-dev libxkbcommon-dev)
tools="${XDG_CACHE_HOME:-$HOME/.cache}/delver-tools"

step() { printf '\n== %s\n' "$*"; }

# need_packages installs the Debian packages that are missing.
need_packages() {
  local package missing=() as_root=()
  for package; do
    dpkg-query -W -f='${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# need_tool puts a Go program, at exactly this version, first on the PATH.
need_tool() {
  local package=$1 version=$2
  local folder="$tools/${package##*/}-$version"
  [[ -x "$folder/${package##*/}" ]] || GOBIN="$folder" go install "$package@$version"
  PATH="$folder:$PATH"
}
