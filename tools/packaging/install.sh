#!/bin/sh
# Puts Spoons in this user's applications menu, or takes it out again. It needs no root.
set -eu

fail() {
  printf '%s\n' "$1" >&2
  exit "${2:-1}"
}

case ${XDG_DATA_HOME:-} in
  /*) data=$XDG_DATA_HOME ;;
  *) data=${HOME:?}/.local/share ;;
esac
here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
program=$data/spoons-program # settings, statistics and records are elsewhere, in $data/Spoons
entry=$data/applications/spoons.desktop

case $#:${1:-} in
  0:) ;;
  1:--uninstall)
    rm -rf -- "$program" "$program.new" "$entry"
    echo "Spoons is removed. Your settings, statistics and records are kept."
    exit 0
    ;;
  *) fail "Usage: install.sh [--uninstall]" 2 ;;
esac

if [ ! -f "$here/Spoons" ] || [ ! -d "$here/_internal" ]; then
  fail "Unpack the whole archive, then run the install.sh that is beside the Spoons program."
fi
case $data/ in
  "$here"/*) fail "Keep Spoons in a folder of its own, then run install.sh from there." ;;
esac

# Copied aside first: a full disk then spoils no installed copy, and that copy can install itself again.
mkdir -p -- "$data/applications"
rm -rf -- "$program.new"
trap 'chmod -R u+w -- "$program.new" 2>/dev/null && rm -rf -- "$program.new" || :' EXIT
mkdir -- "$program.new"
for part in Spoons _internal licences spoons.desktop spoons.png install.sh READ-ME.txt; do
  cp -RP -- "$here/$part" "$program.new/"
done
chmod -R u+w -- "$program.new"
chmod u+x -- "$program.new/Spoons" "$program.new/install.sh"
rm -rf -- "$program"
mv -- "$program.new" "$program"

# A desktop entry escapes twice: once inside the quoted argument, and once more as a string.
command=$(printf '%s\n' "$program/Spoons" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
icon=$(printf '%s\n' "$program/spoons.png" | sed -e 's/\\/\\\\/g')
{
  grep -v -e '^Exec=' -e '^Icon=' "$program/spoons.desktop"
  printf 'Exec="%s"\nIcon=%s\n' "$command" "$icon"
} >"$entry"

echo "Spoons is now in your applications menu. You may delete the folder that you unpacked."
printf 'To remove it: sh "%s/install.sh" --uninstall\n' "$program"
