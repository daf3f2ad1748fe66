#!/usr/bin/env bash
# Submits to Slurm each shard of a count that FOLDER does not yet hold in full:
#
#     recipes/slurm-submit.sh 27 5000 q27 --time=4:00:00 --mem-per-cpu=2G
#     queens merge q27
#
# When the queue is empty, the same command submits what is left, if anything is. It takes as many
# job arrays of slurm.sh as the cluster's limits call for. Further options go to sbatch,
# but --array is refused.
# `queens` must be on the PATH, and FOLDER on a file system that all nodes share.
set -euo pipefail

usage='usage: slurm-submit.sh SIZE SHARDS FOLDER [--plan PLAN] [SBATCH_OPTION]...'
# Slurm's limit for the text of --array.
longest_list=4096

fail() {
    echo "$1" >&2
    exit 2
}

[[ $# -ge 3 && $1 =~ ^([12]?[0-9]|3[0-2])$ && $2 =~ ^[1-9][0-9]{0,17}$ ]] || fail "$usage"
size=$1 shards=$2 folder=$3 plan=auto
shift 3
sbatch=(sbatch --chdir="$folder")
while (($# > 0)); do
    case $1 in
        --plan) plan=${2:?$usage} && shift ;;
        --plan=*) plan=${1#*=} ;;
        # sbatch takes abbreviations too.
        -a* | --ar*) fail "leave out $1: this script makes its own arrays, of the missing shards.
To limit the tasks that run at once: scontrol update JobId=ID ArrayTaskThrottle=COUNT" ;;
        *) sbatch+=("$1") ;;
    esac
    shift
done

# Sets `missing`, unless the folder holds another count.
find_missing() {
    local journal held
    missing=1-$shards
    for journal in "$folder"/*.journal; do
        [[ -s $journal ]] || continue
        held=$(queens merge --missing --format json -- "$folder")
        [[ $held =~ \"n\":([0-9]+).*\"shards\":([0-9]+),\"plan\":\"([^\"]+) ]]
        set -- "${BASH_REMATCH[@]:1}"
        [[ $1 == "$size" && $2 == "$shards" && ($plan == auto || $plan == "$3") ]] ||
            fail "$folder holds another count: size $1, $2 shards, plan $3"
        missing=$(queens merge --missing -- "$folder")
        return
    done
}

# Prints the highest index that an array may have, such that it may also have all lower ones.
highest_index() {
    local settings highest
    settings=$(scontrol show config) || fail 'cannot read the limits of this cluster'
    [[ $settings =~ MaxArraySize\ *=\ *([0-9]+) ]] || fail 'this cluster states no MaxArraySize'
    highest=$((BASH_REMATCH[1] - 1))
    if [[ $settings =~ max_array_tasks=([0-9]+) ]] && ((BASH_REMATCH[1] < highest)); then
        highest=${BASH_REMATCH[1]}
    fi
    ((highest > 0)) || fail 'this cluster allows no job arrays'
    echo "$highest"
}

# Cuts `missing` into lines of an offset and a list of tasks, each within the limits of one array.
arrays() {
    local range first last end piece list='' offset=0
    for range in ${missing//,/ }; do
        for ((first = ${range%-*}, last = ${range#*-}; first <= last; first = end + 1)); do
            # A piece takes at most 16 characters, as no index has more than seven digits.
            if ((first > offset + highest || ${#list} + 16 >= longest_list)); then
                [[ -z $list ]] || echo "$offset $list"
                offset=$(((first - 1) / highest * highest)) list=''
            fi
            end=$((last < offset + highest ? last : offset + highest))
            piece=$((first - offset))
            ((end == first)) || piece+=-$((end - offset))
            list+=${list:+,}$piece
        done
    done
    echo "$offset $list"
}

# A slip in the plan's name shows here, and not in thousands of tasks.
queens count 1 --plan="$plan" >/dev/null
find_missing
if [[ -z $missing ]]; then
    echo "No shard is missing: \`queens merge\` gives the total." >&2
    exit
fi
highest=$(highest_index)
mkdir -p -- "$folder"
arrays | while read -r offset list; do
    "${sbatch[@]}" --array="$list" "$(dirname -- "$0")/slurm.sh" "$size" "$shards" . \
        --offset "$offset" --plan="$plan" </dev/null
done
