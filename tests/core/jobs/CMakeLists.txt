boxwright_add_tests(jobs_tests
  SOURCES evaluate_test.cpp hub_test.cpp import_test.cpp review_test.cpp train_test.cpp training_faults_test.cpp
  LIBRARIES boxwright_scene_project Qt6::Network)
