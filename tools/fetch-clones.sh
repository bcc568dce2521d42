#!/usr/bin/env bash
# Clones each student's repository into FOLDER/NAME, or brings the clone up to date. The names come on
# standard input, one on a line, and each takes the place of {} in ADDRESS.
set -uo pipefail
if [[ $# != 2 || $1 != *{}* ]]; then
    echo "usage: nqlab roster CSV --column TITLE | $0 https://github.com/COURSE/queens-{} FOLDER" >&2
    exit 2
fi

fetch() {
    local name=$1 address=$2 clone=$3
    if [[ ! $name =~ ^[[:alnum:]_][[:alnum:]_.@-]*$ ]]; then
        echo "that is no name for a repository" >&2
        return 1
    elif [[ -d $clone/.git ]]; then
        # If the student has rewritten their history, this fails and keeps the one that you had.
        git -C "$clone" pull --quiet --ff-only
    else
        git clone --quiet -- "$address" "$clone"
    fi
}

fetched=0 failed=0
while IFS=$' \t\r' read -r name || [[ $name ]]; do
    [[ $name ]] || continue
    if fetch "$name" "${1//'{}'/$name}" "$2/$name" </dev/null; then
        ((++fetched))
    else
        printf 'NOT FETCHED: %q\n' "$name" >&2
        ((++failed))
    fi
done
echo "$fetched fetched, $failed not."
((fetched > 0 && failed == 0))
