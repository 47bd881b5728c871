boxwright_add_tests(studio_tests
  SOURCES accessibility_test.cpp assisted_labelling_test.cpp command_line_test.cpp exchange_test.cpp labelling_test.cpp
    project_window_test.cpp review_page_test.cpp whole_loop_test.cpp driver.cpp
  LIBRARIES boxwright_cli boxwright_studio boxwright_scene_project)
# The command line's tests run the program that lies beside them.
add_dependencies(studio_tests boxwright)
