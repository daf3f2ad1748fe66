#!/usr/bin/env bash
# Counts the board of SIZE in SHARDS parts with GNU parallel, one shard to a core:
#
#     recipes/parallel.sh 22 64 q22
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
size=$((10#$1)) shards=$((10#$2)) folder=$3 plan=auto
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

# Shards of another count would spoil the folder for both.
for journal in "$folder"/*.journal; do
    [[ -s $journal ]] || continue
    held=$(queens merge --missing --format json -- "$folder")
    [[ $held =~ \"n\":$size,.*\"shards\":$shards,\"plan\":\"${plan#auto} ]] ||
        fail "$folder holds another count: $held"
    break
done

indices=$(seq "$shards")
mkdir -p -- "$folder"
cd -- "$folder"
exec "${parallel[@]}" --quote queens count "$size" --plan="$plan" --threads 1 \
    --shard "{}/$shards" --journal '{}.journal' <<<"$indices"
