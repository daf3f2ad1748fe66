#!/usr/bin/env bash
#SBATCH --job-name=queens
#SBATCH --requeue
#SBATCH --open-mode=append
#
# One task of a Slurm job array that counts the board of SIZE in SHARDS parts:
#
#     sbatch --array=1-200 recipes/slurm.sh 24 200 q24
#     queens merge q24
#
# slurm-submit.sh submits these arrays for you: for any number of shards, and again for those that
# were cancelled, pre-empted or out of time.
#
# Task T counts shard OFFSET + T. Further options, such as --plan, go to `queens count`.
# `queens` must be on the PATH, and FOLDER on a file system that all nodes share.
set -euo pipefail

usage='usage: sbatch --array=TASKS slurm.sh SIZE SHARDS FOLDER [--offset OFFSET] [COUNT_OPTION]...'
size=${1:?$usage}
# Not taken from the array's length, which is shorter when only some shards run again.
shards=${2:?$usage}
folder=${3:?$usage}
shard=${SLURM_ARRAY_TASK_ID:?$usage}
shift 3
memory='' options=()
while (($# > 0)); do
    case $1 in
        --offset)
            [[ ${2-} =~ ^[0-9]+$ ]] || { echo "$usage" >&2 && exit 2; }
            shard=$((10#$2 + shard)) && shift
            ;;
        --memory) memory=${2:?$usage} && shift ;;
        --memory=*) memory=${1#*=} ;;
        *) options+=("$1") ;;
    esac
    shift
done

# The first is set only with --cpus-per-task. The second is all that the task was given.
threads=${SLURM_CPUS_PER_TASK:-${SLURM_CPUS_ON_NODE:-1}}
# By default Slurm sets no limit that the count could see. With --mem=0, the task has the whole node's.
mebibytes=$((${SLURM_MEM_PER_CPU:-0} * threads))
((mebibytes > 0)) || mebibytes=${SLURM_MEM_PER_NODE:-0}
[[ -n $memory || $mebibytes == 0 ]] || memory=${mebibytes}M
echo "shard $shard/$shards of size $size, with --threads $threads${memory:+ --memory $memory}"

mkdir -p -- "$folder"
# With exec, Slurm's SIGTERM reaches the count, and the count's exit code reaches Slurm.
exec queens count "$size" --shard "$shard/$shards" --journal="$folder/$shard.journal" \
    --threads "$threads" ${memory:+"--memory=$memory"} ${options[@]+"${options[@]}"}
