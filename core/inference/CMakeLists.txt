find_package(nlohmann_json 3.12 REQUIRED)
find_package(onnxruntime REQUIRED)
# Its CMake package names a folder above the one that has the headers.
find_path(ONNXRUNTIME_HEADERS onnxruntime_cxx_api.h PATH_SUFFIXES onnxruntime onnxruntime/core/session REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(boxwright_inference STATIC ${sources})
target_link_libraries(boxwright_inference
  PUBLIC boxwright_engine boxwright_onnx
  PRIVATE boxwright_pixels nlohmann_json::nlohmann_json onnxruntime::onnxruntime Threads::Threads)
target_include_directories(boxwright_inference SYSTEM PRIVATE ${ONNXRUNTIME_HEADERS})
