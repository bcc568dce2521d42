#!/usr/bin/env bash
# Clones each student's repository into FOLDER/NAME, or brings the clone up to date. The names come on
# standard input, one on a line, and each takes the place of {} in ADDRESS.
#
# Each clone keeps a record of what every fetch saw, by which a batch tells late work from work in time.
# docs/report-format.md describes it.
set -uo pipefail
if [[ $# != 2 || $1 != *{}* ]]; then
    echo "usage: nqlab roster CSV --column TITLE | $0 https://github.com/COURSE/queens-{} FOLDER" >&2
    exit 2
fi
record=.git/nqlab-fetches

has_branch() { git show-ref --quiet --verify "refs/remotes/origin/$1"; }
last_default() { git symbolic-ref --quiet refs/remotes/origin/HEAD | cut -d/ -f4-; }
branches() { git for-each-ref --format='%(objectname):%(refname:lstrip=3)' refs/remotes/origin | grep -v ':HEAD$'; }

# Prints the branch to mark: one that you have checked out yourself, or else the default. A repository
# whose default does not exist may still have just one.
choose_branch() {
    local old_default=$1 default=$2 present
    present=$(git branch --show-current)
    if [[ $old_default && $present != "$old_default" ]] && has_branch "$present"; then
        echo "$present"
    elif has_branch "$default"; then
        echo "$default"
    elif has_branch "$present"; then
        echo "$present"
    elif (($(branches | wc -l) == 1)); then
        branches | cut -d: -f2
    fi
}

# Adds a line to the record. A reference keeps each commit, even if the student rewrites its branch.
note_fetch() {
    local time=$1 tip
    shift
    for tip; do git update-ref "refs/nqlab/${tip%%:*}" "${tip%%:*}" || return; done
    echo "$time" "$@" end >>"$record"
}

update() {
    local time=$1 old_default default head branch tip is_yours='' tips=()
    old_default=$(last_default)
    head=$(git rev-parse --quiet --verify HEAD)
    if [[ $head && ! -f $record ]]; then tips+=("$head"); fi
    if [[ $head && -f $record && -z $(git for-each-ref --contains HEAD refs/nqlab refs/remotes) ]]; then is_yours=1; fi

    git fetch --quiet --prune origin '+refs/heads/*:refs/remotes/origin/*' || return
    default=$(git ls-remote --symref origin HEAD | awk '$1 == "ref:" && $3 == "HEAD" { print substr($2, 12) }') || return
    branch=$(choose_branch "$old_default" "$default")
    if [[ $branch ]]; then tips+=("$(git rev-parse "refs/remotes/origin/$branch")"); fi
    while read -r tip; do [[ ${tip#*:} == "$branch" ]] || tips+=("$tip"); done < <(branches)
    note_fetch "$time" ${tips[@]+"${tips[@]}"} || return

    if [[ -z $(branches) ]]; then
        return 0
    elif [[ -z $branch ]]; then
        echo "it has no default branch; check out the one to mark" >&2
        return 1
    elif [[ $head && -z $(git branch --show-current) ]]; then
        echo "you have checked out one commit of it; check out a branch to go on" >&2
        return 1
    elif [[ $is_yours ]]; then
        git merge --quiet --ff-only "refs/remotes/origin/$branch" || return # it keeps the commit that you added
    else
        git checkout --quiet -B "$branch" "refs/remotes/origin/$branch" -- || return
    fi
    if [[ $branch == "$default" ]]; then git remote set-head origin "$branch"; fi
}

# A new address may be a slip, such as another lab's, so only you can say that a repository has moved.
check_address() {
    local address=$1 clone=$2 origin last
    origin=$(git --git-dir="$clone/.git" remote get-url origin) || return
    last=$(git --git-dir="$clone/.git" config nqlab.address)
    if [[ $last && $address != "$last" && $address != "$origin" && ! $address -ef $origin ]]; then
        printf 'it comes from %s. If it has moved: git -C %q remote set-url origin %q\n' "$origin" "$clone" "$address" >&2
        return 1
    fi
    git --git-dir="$clone/.git" config nqlab.address "$address"
}

fetch() {
    local name=$1 address=$2 clone=$3 time
    if [[ ! $name =~ ^[[:alnum:]_][[:alnum:]_.@-]*$ ]]; then
        echo "that is no name for a repository" >&2
        return 1
    fi
    time=$(date +%s)
    [[ -d $clone/.git ]] || git clone --quiet -- "$address" "$clone" || return
    check_address "$address" "$clone" || return
    # With a damaged .git, git would otherwise look for a repository further up.
    (cd "$clone" && GIT_DIR=$PWD/.git GIT_WORK_TREE=$PWD update "$time")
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
