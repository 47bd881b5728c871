file(GLOB sources CONFIGURE_DEPENDS *.cpp)
boxwright_add_tests(studio_tests SOURCES ${sources}
  LIBRARIES boxwright_cli boxwright_studio boxwright_scene_project boxwright_test_models boxwright_fake_segmenter)
# The command line's tests run the program that lies beside them.
add_dependencies(studio_tests boxwright)
