find_package(OpenCV 4.13 REQUIRED COMPONENTS core imgproc)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(boxwright_loading STATIC ${sources})
target_link_libraries(boxwright_loading PUBLIC boxwright_imaging PRIVATE opencv_core opencv_imgproc Threads::Threads)
