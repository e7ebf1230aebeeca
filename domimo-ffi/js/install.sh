# Sourced in a folder with a package-lock.json: installs its packages, unless they are up to date.

command -v npm >/dev/null || { echo "This needs Node 20 or later, with npm." >&2; exit 77; }
[[ node_modules -nt package-lock.json ]] || npm ci --silent
