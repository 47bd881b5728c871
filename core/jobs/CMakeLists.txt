add_library(boxwright_jobs STATIC
  class_mapping.cpp
  files.cpp
  labelled_set.cpp
  prediction.cpp
  process_setup.cpp
  run_models.cpp
  assist/impressions.cpp
  assist/learning_curve.cpp
  assist/round_job.cpp
  assist/suggestions.cpp
  assist/what_next.cpp
  data/box_statistics.cpp
  data/copies.cpp
  data/data_warnings.cpp
  data/image_query.cpp
  data/rescan_job.cpp
  data/survey_job.cpp
  detect/detect_job.cpp
  detect/detection_tables.cpp
  detect/save_detections_job.cpp
  export/export_job.cpp
  export/export_model_job.cpp
  import/import_job.cpp
  import/import_preview.cpp
  import/importer.cpp
  import/known_images.cpp
  import/project_merge.cpp
  import/sample_job.cpp
  import/video_frames.cpp
  report/figures.cpp
  report/markup.cpp
  report/report_job.cpp
  review/audit_job.cpp
  review/best_run.cpp
  review/compare_job.cpp
  review/curves.cpp
  review/evaluate_job.cpp
  review/import_predictions_job.cpp
  review/inspect_job.cpp
  review/predicted_set.cpp
  review/score_tables.cpp
  review/spots.cpp
  review/threshold_job.cpp
  text/language.cpp
  text/model_wording.cpp
  text/review_wording.cpp
  text/wording.cpp
  train/batch_feed.cpp
  train/examiner.cpp
  train/hub.cpp
  train/plan_summary.cpp
  train/samples.cpp
  train/starting_point.cpp
  train/train_job.cpp
  train/train_options.cpp
  train/training_loop.cpp
  train/training_plan.cpp
)
target_link_libraries(boxwright_jobs PUBLIC
  boxwright_engine boxwright_formats boxwright_imaging boxwright_metrics boxwright_project
  PRIVATE boxwright_onnx Qt6::Network
)
set_source_files_properties(process_setup.cpp PROPERTIES COMPILE_DEFINITIONS BOXWRIGHT_VERSION="${PROJECT_VERSION}")
target_precompile_headers(boxwright_jobs PRIVATE <QCoreApplication> <QDir> <QJsonObject> <QSqlQuery> <future>)
qt_add_resources(boxwright_jobs report BASE ${PROJECT_SOURCE_DIR}/resources PREFIX /
  FILES ${PROJECT_SOURCE_DIR}/resources/report.css)
