find_package(protobuf CONFIG REQUIRED)

file(GLOB site_packages ${CMAKE_PREFIX_PATH}/lib/python3.*/site-packages ${CMAKE_PREFIX_PATH}/../Lib/site-packages)
find_path(ONNX_PROTO_DIR onnx.proto HINTS ${site_packages} PATH_SUFFIXES onnx REQUIRED)
# The lite runtime registers no descriptors, which would clash with those of LibTorch and OpenCV.
add_custom_command(
  OUTPUT onnx.pb.cc onnx.pb.h
  COMMAND protobuf::protoc --cpp_out=lite:. -I ${ONNX_PROTO_DIR} onnx.proto
  DEPENDS ${ONNX_PROTO_DIR}/onnx.proto)
set_source_files_properties(onnx.pb.cc PROPERTIES COMPILE_OPTIONS -w)

add_library(boxwright_onnx STATIC onnx.pb.cc deployment.cpp onnx_file.cpp quantization.cpp writer.cpp)
target_include_directories(boxwright_onnx SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(boxwright_onnx PUBLIC boxwright_base PRIVATE protobuf::libprotobuf)
