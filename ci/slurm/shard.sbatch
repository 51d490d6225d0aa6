#!/usr/bin/env bash
#SBATCH --job-name=irhound-shard
#SBATCH --requeue
#SBATCH --open-mode=append
set -euo pipefail
irhound=$1 campaign=$2 state=$3 night=$4 seed=$5 shards=$6

# A task that is requeued carries on in its folder.
out=$night/$SLURM_ARRAY_TASK_ID
if [ ! -d "$out" ]; then
  rm -rf "$night/.copy-$SLURM_ARRAY_TASK_ID"
  cp -r "$state/findings" "$night/.copy-$SLURM_ARRAY_TASK_ID"
  # Old runs would stand in for a shard that never ends.
  rm -rf "$night/.copy-$SLURM_ARRAY_TASK_ID"/*/runs
  mv "$night/.copy-$SLURM_ARRAY_TASK_ID" "$out"
fi

# New findings and work left undone are for the merge to report, once.
"$irhound" campaign "$campaign" --seed "$seed" --shard "$SLURM_ARRAY_TASK_ID/$shards" \
  --jobs "${SLURM_CPUS_PER_TASK:-1}" --out "$out" || [[ $? = [13] ]]
touch "$out/.done"
