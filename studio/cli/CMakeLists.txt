find_package(CLI11 REQUIRED)

add_library(boxwright_cli STATIC
  arguments.cpp
  command_line.cpp
  console.cpp
  eval_command.cpp
  model_arguments.cpp
  model_commands.cpp
  project_arguments.cpp
  project_commands.cpp
  review_arguments.cpp
  review_commands.cpp
  score_output.cpp
  table.cpp
  train_command.cpp
)
target_link_libraries(boxwright_cli PUBLIC boxwright_jobs PRIVATE CLI11::CLI11 Qt6::Gui)
target_precompile_headers(boxwright_cli PRIVATE <QCoreApplication> <QJsonArray> <QJsonObject> <QSqlQuery>)
