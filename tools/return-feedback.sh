#!/usr/bin/env bash
# Pushes MARKS/feedback/NAME.md, as FEEDBACK.md, to the repository that CLONES/NAME came from.
set -uo pipefail
if [[ $# != 2 || ! -d $1 || ! -d $2/feedback ]]; then
    echo "usage: $0 CLONES MARKS, where MARKS is the --out of a batch of CLONES" >&2
    exit 2
fi
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

origin_of() { git --git-dir="$1/.git" remote get-url origin; }

# It is the same for each way to write one address.
repository_of() { origin_of "$1" | tr ':[:upper:]' '/[:lower:]' | sed -E 's,^[a-z]+///,,; s,^[^/]*@,,; s,/*(\.git)?/*$,,'; }

for clone in "$1"/*; do
    if [[ -f $2/feedback/${clone##*/}.md ]]; then repository_of "$clone" 2>/dev/null; fi
done | sort | uniq -d >"$scratch/shared"

# It works in a fresh clone, so the one that was graded stays as it is.
push() {
    local clone=$1 feedback=$2 copy=$scratch/copy address
    rm -rf "$copy"
    if [[ ! -f $feedback ]]; then
        echo "there is no $feedback, as for a group or a clone whose owner is not known" >&2
        return 1
    fi
    address=$(origin_of "$clone") || return
    if grep -qxF -- "$(repository_of "$clone")" "$scratch/shared"; then
        echo "another clone is of the same repository, so it is not certain which feedback is its owner's" >&2
        return 1
    fi
    git clone --quiet -- "$address" "$copy" || return
    if ! git -C "$copy" rev-parse --quiet --verify HEAD >/dev/null; then
        echo "its default branch is empty, and a commit there would stand in the way of the student's first" >&2
        return 1
    fi
    rm -rf "$copy/FEEDBACK.md" # it could be a link to a file of yours
    cp "$feedback" "$copy/FEEDBACK.md" && git -C "$copy" add --force FEEDBACK.md || return
    git -C "$copy" diff --cached --quiet && return
    # A batch knows this commit by its first words and its one file. The rest keeps it from starting a workflow.
    git -C "$copy" commit --quiet --message "Add feedback [skip ci]" && git -C "$copy" push --quiet
}

returned=0 failed=0
for clone in "$1"/*; do
    [[ -d $clone/.git ]] || continue
    if push "$clone" "$2/feedback/${clone##*/}.md"; then
        ((++returned))
    else
        printf 'NOT RETURNED: %q\n' "${clone##*/}" >&2
        ((++failed))
    fi
done
echo "$returned returned, $failed not."
((returned > 0 && failed == 0))
