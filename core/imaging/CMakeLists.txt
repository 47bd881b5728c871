find_package(OpenCV 4.13 REQUIRED COMPONENTS core imgproc imgcodecs img_hash videoio)
find_library(EXIF_LIBRARY exif REQUIRED)

add_library(boxwright_imaging STATIC
  annotation.cpp
  augmenter.cpp
  batch_source.cpp
  crop.cpp
  decoder.cpp
  fingerprinting.cpp
  letterboxing.cpp
  open_image.cpp
  orientation.cpp
  pixels.cpp
  sample_images.cpp
  sample_scenes.cpp
  spool.cpp
  video.cpp
  scenes/bench.cpp
  scenes/layout.cpp
  scenes/part.cpp
  scenes/part_painter.cpp
  scenes/shading.cpp
)
target_link_libraries(boxwright_imaging
  PUBLIC boxwright_base
  PRIVATE opencv_core opencv_imgproc opencv_imgcodecs opencv_img_hash opencv_videoio ${EXIF_LIBRARY}
    Qt6::Gui Threads::Threads)
target_precompile_headers(boxwright_imaging PRIVATE <opencv2/imgproc.hpp> <filesystem>)
# These let the scenes' loops be vectorized, and change no result.
if(NOT MSVC)
  target_compile_options(boxwright_imaging PRIVATE -fopenmp-simd -fno-math-errno -fno-trapping-math)
endif()
# Drawing the sample scenes is too slow unoptimized, even for a test.
if(CMAKE_CXX_FLAGS_RELEASE MATCHES "-O0")
  target_compile_options(boxwright_imaging PRIVATE -O2)
endif()
