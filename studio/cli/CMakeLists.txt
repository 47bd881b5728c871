find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(boxwright_cli STATIC ${sources})
target_link_libraries(boxwright_cli PUBLIC boxwright_jobs PRIVATE CLI11::CLI11 Qt6::Gui)
target_precompile_headers(boxwright_cli PRIVATE <QCoreApplication> <QJsonArray> <QJsonObject> <QSqlQuery>)
