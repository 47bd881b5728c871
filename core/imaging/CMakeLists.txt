find_package(OpenCV 4.13 REQUIRED COMPONENTS core imgproc imgcodecs features2d video)
find_package(libheif REQUIRED)
find_package(TIFF REQUIRED)
find_library(EXIF_LIBRARY exif REQUIRED)
foreach(name avformat avcodec swscale avutil)
  find_library(${name}_LIBRARY ${name} REQUIRED)
  list(APPEND ffmpeg ${${name}_LIBRARY})
endforeach()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(boxwright_imaging STATIC ${sources})
target_link_libraries(boxwright_imaging
  PUBLIC boxwright_pixels heif
  PRIVATE opencv_core opencv_imgproc opencv_imgcodecs opencv_features2d opencv_video ${EXIF_LIBRARY} ${ffmpeg}
    TIFF::TIFF Qt6::Gui Threads::Threads)
target_precompile_headers(boxwright_imaging PRIVATE <opencv2/imgproc.hpp> <filesystem>)
