file(GLOB sources CONFIGURE_DEPENDS *.cpp)
boxwright_add_tests(jobs_tests SOURCES ${sources}
  LIBRARIES boxwright_scene_project boxwright_test_models boxwright_rectangles boxwright_zip_writing
    boxwright_fake_segmenter Qt6::Network)
set_source_files_properties(stored_project_test.cpp upgrade_test.cpp
  PROPERTIES COMPILE_DEFINITIONS BOXWRIGHT_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
set_source_files_properties(deployment_test.cpp
  PROPERTIES COMPILE_DEFINITIONS BOXWRIGHT_EXAMPLE="$<TARGET_FILE:boxwright-example>")
add_dependencies(jobs_tests boxwright-example)
