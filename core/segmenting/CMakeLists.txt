find_package(OpenCV 4.13 REQUIRED COMPONENTS core imgproc)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(boxwright_segmenting STATIC ${sources})
target_link_libraries(boxwright_segmenting PUBLIC boxwright_metrics PRIVATE boxwright_pixels opencv_core opencv_imgproc)
