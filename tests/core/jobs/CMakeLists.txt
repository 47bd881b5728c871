find_package(OpenCV REQUIRED COMPONENTS videoio)

boxwright_add_tests(jobs_tests
  SOURCES assist_test.cpp browse_test.cpp builtin_weights_test.cpp detect_test.cpp evaluate_test.cpp
    export_model_test.cpp files_test.cpp hub_test.cpp import_test.cpp merge_test.cpp plan_summary_test.cpp review_test.cpp
    stored_project_test.cpp tiles_test.cpp train_test.cpp training_faults_test.cpp
  LIBRARIES boxwright_scene_project boxwright_onnx boxwright_rectangles boxwright_zip_writing
    Qt6::Network opencv_videoio)
set_source_files_properties(stored_project_test.cpp
  PROPERTIES COMPILE_DEFINITIONS BOXWRIGHT_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
