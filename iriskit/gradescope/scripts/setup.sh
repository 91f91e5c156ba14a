#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the autograder's image.
set -euo pipefail
root=${AUTOGRADER_ROOT:-/autograder}
version=@PYTHON@ # the Python for which the libraries were pinned
export DEBIAN_FRONTEND=noninteractive

# Ubuntu 22.04's own python3.11 is a release candidate, and Debian ships venv separately.
find_python() {
  local check="import ensurepip, sys; sys.exit(sys.version_info < (${version/./, }, 0, 'final'))"
  for python in "python$version" python3; do
    "$python" -c "$check" 2>/dev/null && return
  done
  return 1
}

install() {
  apt-get update -qq
  apt-get install -y -qq --no-install-recommends "$@"
}

# Beside the system's python3, on which Gradescope itself depends.
if ! find_python; then
  install software-properties-common gnupg
  add-apt-repository -y ppa:deadsnakes/ppa
  install "python$version" "python$version-venv"
  find_python || { echo "Python $version could not be installed." >&2 && exit 1; }
fi
[[ "$(PATH="$PATH:/sbin" ldconfig -p)" == *libseccomp* ]] || install libseccomp2

"$python" -m venv "$root/venv"
python=$root/venv/bin/python
"$python" -m pip install --quiet --no-cache-dir \
  --requirement "$root/source/requirements.txt" --constraint "$root/source/constraints.txt"
# Not PYTHONPATH, since the sandbox starts Python with an empty environment.
packages=$("$python" -c "import sysconfig; print(sysconfig.get_path('purelib'))")
(cd "$root/source/engine" && pwd) >"$packages/iriskit.pth"
"$python" -P -m iriskit.gradescope.autograder prepare "$root"
