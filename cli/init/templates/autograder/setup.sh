#!/usr/bin/env bash
# Gradescope runs this once, as root on Ubuntu, to build the autograder's image.
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive

has() { command -v "$1" >/dev/null; }

install_packages() {
  apt-get update -qq
  apt-get install -y -qq "$@"
}

# One secret seed serves every hand-in, so the same work always earns the same mark. It is drawn
# here since this zip lies in the students' folder.
[[ $0 == */* ]] && cd "${0%/*}"
if [[ ! -s seed ]]; then
  seed=
  while ((${#seed} < 16)); do
    LC_ALL=C IFS= read -r -n 1 letter </dev/urandom
    [[ $letter && bcdfghjkmnpqrstvwxyz == *"$letter"* ]] && seed+=$letter
  done
  (umask 077 && printf '%s\n' "$seed" >seed)
fi

# Ubuntu's own Node is too old.
if ! has node || ! node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)'; then
  install_packages ca-certificates curl
  version=v20.19.0
  processor=$([[ $(uname -m) == aarch64 ]] && echo arm64 || echo x64)
  curl -fsSL "https://nodejs.org/dist/$version/node-$version-linux-$processor.tar.gz" |
    tar -xz -C /usr/local --strip-components=1
fi
{{#java}}
# The default JDK of Gradescope's image is 11.
if ! has javac || ! [[ $(javac -version 2>&1) =~ javac\ (1[7-9]|[2-9][0-9]) ]]; then
  install_packages openjdk-17-jdk-headless
fi
has bwrap || install_packages bubblewrap
{{/java}}{{#web-page}}
# Ubuntu's Chromium is a snap, which does not run in a container.
if ! has google-chrome && ! has chromium; then
  install_packages ca-certificates curl
  package=$(mktemp --suffix=.deb)
  curl -fsSL -o "$package" https://dl.google.com/linux/direct/google-chrome-stable_current_amd64.deb
  install_packages "$package"
fi
{{/web-page}}
