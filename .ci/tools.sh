# Sourced by the CI scripts: where their tools go, and how they are installed.
TOOLS=${STONEGAMES_TOOLS:-$HOME/.cache/stonegames-ci}
MIN_RUST=1.94.0

install_packages() {
    local missing=() package
    for package; do
        [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>&1) == installed ]] || missing+=("$package")
    done
    if ((${#missing[@]})); then
        apt-get update -qq
        DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
    fi
}
