boxwright_add_tests(metrics_tests
  SOURCES coco_scores_test.cpp error_types_test.cpp matching_test.cpp real_data_test.cpp reference_test.cpp
  LIBRARIES boxwright_metrics)
