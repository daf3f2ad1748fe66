#!/usr/bin/env bash
# Counts the board of SIZE in SHARDS parts with GNU parallel, one shard to a core:
#
#     recipes/parallel.sh 22 64 q22
#     queens merge q22/*.journal
#
# The same command again resumes. Further arguments, such as --jobs 4, go to parallel.
# `queens` must be on the PATH.
set -euo pipefail

usage='usage: parallel.sh SIZE SHARDS FOLDER [PARALLEL_OPTION]...'
size=${1:?$usage}
shards=${2:?$usage}
folder=${3:?$usage}
shift 3

indices=$(seq "$shards")
mkdir -p -- "$folder"
cd -- "$folder"
exec parallel "$@" --quote \
    queens count "$size" --threads 1 --shard "{}/$shards" --journal '{}.journal' <<<"$indices"
