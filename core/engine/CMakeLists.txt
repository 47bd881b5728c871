find_package(Torch 2.10 REQUIRED)
# One header, so a copy of it will do on a machine that has only PyTorch.
find_path(NLOHMANN_JSON_INCLUDE_DIR nlohmann/json.hpp REQUIRED)

add_library(boxwright_engine STATIC
  detector.cpp
  device.cpp
  families.cpp
  label_statistics.cpp
  memory.cpp
  recipe.cpp
  tile_plan.cpp
  trainer.cpp
  anchor_free/assigner.cpp
  anchor_free/family.cpp
  anchor_free/locations.cpp
  anchor_free/loss.cpp
  anchor_free/network.cpp
  backbones/backbone.cpp
  backbones/compact.cpp
  backbones/resnet18.cpp
  files/model_file.cpp
  files/pretrained.cpp
  files/safetensors.cpp
  files/safetensors_model.cpp
  graph/recording.cpp
  graph/translation.cpp
  nn/blocks.cpp
  nn/box_math.cpp
  nn/cell_grids.cpp
  nn/conv_stack.cpp
  nn/tensors.cpp
  optim/adamw.cpp
  optim/muon.cpp
  optim/optimizer.cpp
  optim/sgd.cpp
  optim/model_ema.cpp
  sam/decoder.cpp
  sam/encoder.cpp
  sam/layers.cpp
  sam/sam.cpp
  yolov1/decoding.cpp
  yolov1/family.cpp
  yolov1/grid.cpp
  yolov1/loss.cpp
  yolov1/networks.cpp
  yolov2/anchors.cpp
  yolov2/family.cpp
  yolov2/network.cpp
  yolov2/region.cpp
)
target_link_libraries(boxwright_engine PUBLIC boxwright_base PRIVATE ${TORCH_LIBRARIES} Threads::Threads)
target_include_directories(boxwright_engine SYSTEM PRIVATE ${NLOHMANN_JSON_INCLUDE_DIR})
target_precompile_headers(boxwright_engine PRIVATE <torch/nn/module.h> <ATen/ATen.h> <nlohmann/json.hpp>)
# The layout of at::RecordFunction depends on NDEBUG, with which LibTorch is built.
set_source_files_properties(graph/recording.cpp PROPERTIES COMPILE_DEFINITIONS NDEBUG SKIP_PRECOMPILE_HEADERS ON)
if(TARGET torch_cuda)
  target_compile_definitions(boxwright_engine PRIVATE BOXWRIGHT_CUDA)
  target_link_libraries(boxwright_engine PRIVATE CUDA::cudart)
  # The linker checks a wheel's libraries against the toolkit's NCCL, which may be older; the loader takes the wheel's own.
  target_link_options(boxwright_engine INTERFACE $<$<PLATFORM_ID:Linux>:LINKER:--allow-shlib-undefined>)
  set(BOXWRIGHT_CUDA ON PARENT_SCOPE)
endif()

add_library(boxwright_rectangles STATIC check/rectangles.cpp)
target_link_libraries(boxwright_rectangles PUBLIC boxwright_engine)

add_executable(boxwright-engine-check check/engine_check.cpp)
target_link_libraries(boxwright-engine-check PRIVATE boxwright_rectangles boxwright_synthetic)
