#!/usr/bin/env bash
# Builds the engine against the PyTorch of `python3`, checks it on the GPU and pretrains there. Run it again to go on
# after an interruption. Set NLOHMANN_JSON_INCLUDE_DIR unless nlohmann/json.hpp is installed.
set -euo pipefail
usage="Usage: run.sh FOLDER nano|small SCENES [SEED] [STARTING_WEIGHTS]"
folder=${1:?$usage} model=${2:?$usage} scenes=${3:?$usage} seed=${4:-0}
root=$(cd "$(dirname "$0")/../.." && pwd)
build=$root/build/engine

cmake -S "$root" -B "$build" -DCMAKE_BUILD_TYPE=Release -DBOXWRIGHT_ENGINE_ONLY=ON \
    -DCMAKE_PREFIX_PATH="$(python3 -c 'import torch; print(torch.utils.cmake_prefix_path)')" \
    ${NLOHMANN_JSON_INCLUDE_DIR:+"-DNLOHMANN_JSON_INCLUDE_DIR=$NLOHMANN_JSON_INCLUDE_DIR"}
cmake --build "$build" --parallel "$(nproc)"
"$build/bin/boxwright-engine-check" cuda "$model"
# More threads would only spin, and the scenes need the cores.
OMP_NUM_THREADS=4 "$build/bin/boxwright-pretrain" "$model" "$scenes" "$folder" cuda "$seed" ${5:+"$5"}
