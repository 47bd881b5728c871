file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(boxwright_jobs STATIC ${sources})
target_link_libraries(boxwright_jobs PUBLIC
  boxwright_formats boxwright_hub boxwright_inference boxwright_loading boxwright_metrics boxwright_project
  boxwright_sample_scenes boxwright_segmenting
  PRIVATE Qt6::Gui Qt6::Network
)
set_source_files_properties(process_setup.cpp PROPERTIES COMPILE_DEFINITIONS BOXWRIGHT_VERSION="${PROJECT_VERSION}")
target_precompile_headers(boxwright_jobs PRIVATE <QCoreApplication> <QDir> <QJsonObject> <QSqlQuery> <future>)
qt_add_resources(boxwright_jobs report BASE ${PROJECT_SOURCE_DIR}/resources PREFIX /
  FILES ${PROJECT_SOURCE_DIR}/resources/report.css)
