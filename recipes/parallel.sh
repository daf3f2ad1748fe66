#!/usr/bin/env bash
# Counts the board of SIZE in SHARDS parts with GNU parallel, one shard to a core:
#
#     recipes/parallel.sh 22 64 q22 --plan colours-8
#     queens merge q22
#
# The same command again resumes. Further options, such as --jobs 4, go to parallel.
# `queens` must be on the PATH.
set -euo pipefail

usage='usage: parallel.sh SIZE SHARDS FOLDER [--plan PLAN] [PARALLEL_OPTION]...'

fail() {
    echo "$1" >&2
    exit 2
}

[[ $# -ge 3 && $1 =~ ^[0-9]+$ && $2 =~ ^0*[1-9][0-9]*$ ]] || fail "$usage"
size=$((10#$1)) shards=$((10#$2)) folder=$3 plan=
shift 3
parallel=(parallel)
while (($# > 0)); do
    case $1 in
        --plan) plan=${2:?$usage} && shift ;;
        --plan=*) plan=${1#*=} ;;
        *) parallel+=("$1") ;;
    esac
    shift
done

# A count that has begun keeps its plan, as shards of two plans do not add up.
for journal in "$folder"/*.journal; do
    [[ -s $journal ]] || continue
    read -r magic _ _ _ its_size _ its_plan _ _ _ its_shard _ <"$journal" || continue
    [[ $magic == queens ]] || fail "$journal is not a queens journal"
    [[ $its_size == "$size" && ${its_shard#*/} == "$shards" && ${plan:-auto} =~ ^(auto|"$its_plan")$ ]] ||
        fail "$journal is of another count: size $its_size, ${its_shard#*/} shards, plan $its_plan"
    plan=$its_plan
done
if [[ -z $plan ]]; then
    plan=halves-8
    echo "hint: this count has the plan $plan. On a large board, --plan colours-8 is much quicker." >&2
fi

indices=$(seq "$shards")
mkdir -p -- "$folder"
cd -- "$folder"
exec "${parallel[@]}" --quote queens count "$size" --plan="$plan" --threads 1 \
    --shard "{}/$shards" --journal '{}.journal' <<<"$indices"
