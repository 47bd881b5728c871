find_package(LibArchive 3.8 REQUIRED)
find_package(nlohmann_json 3.12 REQUIRED)
find_package(simdjson REQUIRED)
find_package(yaml-cpp 0.8 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(boxwright_formats STATIC ${sources})
target_link_libraries(boxwright_formats
  PUBLIC boxwright_base Qt6::Core
  PRIVATE LibArchive::LibArchive nlohmann_json::nlohmann_json simdjson::simdjson yaml-cpp::yaml-cpp)
target_precompile_headers(boxwright_formats
  PRIVATE <QCoreApplication> <QDir> <QHash> <QSet> <expected> <filesystem> <format> <stop_token>)
