add_library(boxwright_metrics STATIC
  coco_scores.cpp error_types.cpp greedy_matcher.cpp matching.cpp precision_curve.cpp)
target_link_libraries(boxwright_metrics PUBLIC boxwright_base)
