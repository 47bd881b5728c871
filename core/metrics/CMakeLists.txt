add_library(boxwright_metrics STATIC
  assessment.cpp
  breakdown.cpp
  coco_scores.cpp
  comparison.cpp
  corrections.cpp
  count_curve.cpp
  diagnosis.cpp
  error_types.cpp
  greedy_matcher.cpp
  matching.cpp
  precision_curve.cpp
  voc_scores.cpp
  audit/auditor.cpp
  audit/audit_features.cpp
  logistic.cpp
)
target_link_libraries(boxwright_metrics PUBLIC boxwright_base PRIVATE Threads::Threads)
