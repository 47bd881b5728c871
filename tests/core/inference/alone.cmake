file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${PROGRAM}
  RESOLVED_DEPENDENCIES_VAR found UNRESOLVED_DEPENDENCIES_VAR others CONFLICTING_DEPENDENCIES_PREFIX twice)
if(NOT "${found};${others}" MATCHES "onnxruntime" OR "${found};${others}" MATCHES "Qt6|sqlite")
  message(FATAL_ERROR "core/inference must load ONNX Runtime, and neither Qt nor SQLite: ${found};${others}")
endif()
