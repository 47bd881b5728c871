file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
boxwright_add_tests(inference_tests SOURCES ${sources}
  LIBRARIES boxwright_inference boxwright_rectangles boxwright_test_models)
target_compile_definitions(inference_tests PRIVATE BOXWRIGHT_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")

# Takes every object of the library, and fails to link if one of them needs Qt or the store.
add_executable(boxwright-inference-alone alone.cpp)
target_link_libraries(boxwright-inference-alone PRIVATE "$<LINK_LIBRARY:WHOLE_ARCHIVE,boxwright_inference>")
add_test(NAME core/inference/alone
  COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:boxwright-inference-alone> -P ${CMAKE_CURRENT_SOURCE_DIR}/alone.cmake)
add_dependencies(boxwright_tests boxwright-inference-alone)
