cmake_minimum_required(VERSION 3.25)
project(Boxwright VERSION 0.1.0 LANGUAGES CXX)

option(BOXWRIGHT_ENGINE_ONLY "Build only the engine, its check and the pretraining program, against LibTorch alone" OFF)
option(BOXWRIGHT_FUZZ "Build only the fuzzers of the readers, with Clang" OFF)

# GPU servers often have an older compiler, so the engine-only build keeps to what GCC 12 knows.
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# Torch probes for GPUs with nvcc, by default in our C++ standard, which nvcc does not know.
set(CMAKE_CUDA_STANDARD 17)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include_directories(${PROJECT_SOURCE_DIR})
if(MSVC)
  add_compile_options(/W4 /utf-8)
else()
  # Designated initializers leave members out on purpose.
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wpedantic;-Wno-missing-field-initializers>"
                      $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wshadow=local>)
  string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

find_package(Threads REQUIRED)

if(BOXWRIGHT_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
  add_compile_definitions(QT_NO_KEYWORDS _GLIBCXX_ASSERTIONS)
  find_package(Qt6 6.10 REQUIRED COMPONENTS Core Gui)
  foreach(folder core/base core/pixels core/imaging core/formats tests/fuzz)
    add_subdirectory(${folder})
  endforeach()
  return()
endif()

add_subdirectory(core/base)
add_subdirectory(core/engine)
add_subdirectory(core/synthetic)
add_subdirectory(core/pretraining)

if(NOT BOXWRIGHT_ENGINE_ONLY)
  find_package(Qt6 6.10 REQUIRED COMPONENTS Core Gui LinguistTools Network Sql Svg Test Widgets)
  # Qt's `slots` macro breaks LibTorch's headers.
  add_compile_definitions(QT_NO_KEYWORDS)

  add_subdirectory(core/metrics)
  add_subdirectory(core/onnx)
  add_subdirectory(core/pixels)
  add_subdirectory(core/inference)
  add_subdirectory(core/segmenting)
  add_subdirectory(core/imaging)
  add_subdirectory(core/loading)
  add_subdirectory(core/synthetic/sample)
  add_subdirectory(core/hub)
  add_subdirectory(core/project)
  add_subdirectory(core/formats)
  add_subdirectory(core/jobs)
  add_subdirectory(widgets)
  add_subdirectory(studio)
  add_subdirectory(resources/weights)

  enable_testing()
  add_subdirectory(tests)
endif()
