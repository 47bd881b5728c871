boxwright_add_tests(project_tests
  SOURCES changeset_test.cpp project_file_test.cpp runs_test.cpp
  LIBRARIES boxwright_project)
