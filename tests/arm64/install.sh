#!/usr/bin/env bash
# install.sh RELEASE FOLDER REQUIREMENT...
#
# Unpacks Debian's arm64 Python into FOLDER/root, and installs the requirements' aarch64 wheels in FOLDER/venv.
# That environment's `python` starts the emulator itself, so the kernel needn't know of it.
set -euo pipefail
release=$1 folder=$(realpath --canonicalize-missing "$2")
root=$folder/root venv=$folder/venv

rm --recursive --force "$folder"
mkdir --parents "$root" "$venv/bin"

# The wheels count on the C++ library, which every Pi has, and the installer asks for evdev. The emulator looks for any
# path under the root first, so only the programs and libraries are kept.
mmdebstrap --quiet --variant=extract --arch=arm64 --skip=check/qemu --include=python3,python3-evdev,libstdc++6 \
    "$release" - | tar --extract --directory="$root" --no-same-owner --exclude=./{dev,etc,tmp,var}
[[ -e $root/lib ]] || ln --symbolic usr/lib "$root/lib"

# Piper's runtime crashes on the host's list of processors, so it is shown Cortex-A53s.
mkdir "$root/proc"
for number in $(seq 0 $(($(nproc --all) - 1))); do
    printf '%s\t: %s\n' processor "$number" Features 'fp asimd evtstrm crc32 cpuid' 'CPU implementer' 0x41 \
        'CPU architecture' 8 'CPU variant' 0x0 'CPU part' 0xd03 'CPU revision' 4
    echo
done >"$root/proc/cpuinfo"

printf 'home = %s\ninclude-system-site-packages = true\n' "$root/usr/bin" >"$venv/pyvenv.cfg"
# A Pi 3 and a Zero 2 W have the Cortex-A53, the oldest processor that the box is for. `-0` makes Python take this
# script for its own executable, so the box's child processes are emulated too.
cat >"$venv/bin/python" <<END
#!/bin/sh
exec qemu-aarch64 -cpu cortex-a53 -L "$root" -0 "$venv/bin/python" "$root/usr/bin/python3" "\$@"
END
chmod +x "$venv/bin/python"

read -r version glibc < <("$venv/bin/python" -c \
    'import os, sysconfig; print(sysconfig.get_python_version(), os.confstr("CS_GNU_LIBC_VERSION").split(".")[1])')
platforms=(--platform=manylinux2014_aarch64)
for minor in $(seq 17 "$glibc"); do platforms+=("--platform=manylinux_2_${minor}_aarch64"); done
# The host's pip does this in seconds, where an emulated one takes minutes.
"${PYTHON:-python3}" -m pip install --quiet --no-compile --only-binary=:all: --python-version="$version" \
    "${platforms[@]}" --target="$venv/lib/python$version/site-packages" "${@:3}"
