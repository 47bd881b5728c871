add_library(boxwright_jobs STATIC
  detect_job.cpp
  evaluate_job.cpp
  export_job.cpp
  hub.cpp
  import_job.cpp
  labelled_set.cpp
  model_wording.cpp
  prediction.cpp
  process_setup.cpp
  sample_job.cpp
  wording.cpp
  train/batch_feed.cpp
  train/examiner.cpp
  train/starting_point.cpp
  train/train_job.cpp
  train/train_options.cpp
  train/training_loop.cpp
  train/training_plan.cpp
)
target_link_libraries(boxwright_jobs PUBLIC
  boxwright_engine boxwright_formats boxwright_imaging boxwright_metrics boxwright_project
  PRIVATE Qt6::Network
)
target_precompile_headers(boxwright_jobs PRIVATE <QCoreApplication> <QDir> <QJsonObject> <QSqlQuery> <future>)
