#!/usr/bin/env bash
#SBATCH --job-name=irhound-merge
#SBATCH --requeue
set -uo pipefail
irhound=$1 state=$2 night=$3 shards=$4

"$irhound" report "$night" --out "$state/findings"
status=$?
finished=$(find "$night" -maxdepth 2 -name .done | wc -l)
[ $status -gt 3 ] || [ $status = 2 ] || rm -rf "$night"
if [ "$finished" != "$shards" ]; then
  echo "Only $finished of $shards shards ran to their end; see $state/logs." >&2
  [ $status != 0 ] || status=3
fi
exit $status
