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
size=${1:?$usage}
shards=${2:?$usage}
folder=${3:?$usage}
shift 3
parallel=(parallel)
count=(queens count "$size" --threads 1 --shard "{}/$shards" --journal '{}.journal')
while (($# > 0)); do
    case $1 in
        --plan) count+=("--plan=${2:?$usage}") && shift ;;
        --plan=*) count+=("$1") ;;
        *) parallel+=("$1") ;;
    esac
    shift
done

indices=$(seq "$shards")
mkdir -p -- "$folder"
cd -- "$folder"
exec "${parallel[@]}" --quote "${count[@]}" <<<"$indices"
