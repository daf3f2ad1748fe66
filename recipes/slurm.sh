#!/usr/bin/env bash
#SBATCH --job-name=queens
#SBATCH --requeue
#SBATCH --open-mode=append
#
# One task of a Slurm job array that counts the board of SIZE in SHARDS parts:
#
#     sbatch --array=1-200 recipes/slurm.sh 24 200 q24
#     queens merge q24/*.journal
#
# To finish what was cancelled, pre-empted or out of time:
#
#     sbatch --array="$(queens merge q24/*.journal --missing)" recipes/slurm.sh 24 200 q24
#
# `queens` must be on the PATH, and FOLDER on a file system that all nodes share.
set -euo pipefail

usage='usage: sbatch --array=1-SHARDS slurm.sh SIZE SHARDS FOLDER'
size=${1:?$usage}
# Not taken from the array's length, which is shorter when only some shards run again.
shards=${2:?$usage}
folder=${3:?$usage}
shard=${SLURM_ARRAY_TASK_ID:?$usage}

mkdir -p -- "$folder"
# With exec, Slurm's SIGTERM reaches the count, and the count's exit code reaches Slurm.
exec queens count "$size" --shard "$shard/$shards" --journal="$folder/$shard.journal" \
    --threads "${SLURM_CPUS_PER_TASK:-1}"
