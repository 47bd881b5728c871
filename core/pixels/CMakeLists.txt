find_package(OpenCV 4.13 REQUIRED COMPONENTS core imgproc)

add_library(boxwright_pixels STATIC letterboxing.cpp pixels.cpp)
target_link_libraries(boxwright_pixels PUBLIC boxwright_base PRIVATE opencv_core opencv_imgproc)
