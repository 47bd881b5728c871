find_package(Torch 2.10 REQUIRED)

boxwright_add_tests(engine_tests
  SOURCES
    anchor_free_test.cpp
    input_plan_test.cpp inspection_test.cpp
    model_file_test.cpp
    optimizer_test.cpp
    pretrained_test.cpp
    sam_test.cpp
    sliding_window_test.cpp
    trainer_test.cpp
    yolov1_loss_test.cpp
    yolov1_model_test.cpp
    yolov2_test.cpp
  LIBRARIES boxwright_engine boxwright_rectangles ${TORCH_LIBRARIES})
target_precompile_headers(engine_tests PRIVATE <torch/nn/module.h> <ATen/ATen.h>)
