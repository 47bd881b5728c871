find_package(OpenCV 4.13 REQUIRED COMPONENTS core imgproc)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(boxwright_sample_scenes STATIC ${sources})
target_link_libraries(boxwright_sample_scenes PUBLIC boxwright_base PRIVATE boxwright_pixels opencv_core opencv_imgproc)
# These let the scenes' loops be vectorized, and change no result.
if(NOT MSVC)
  target_compile_options(boxwright_sample_scenes PRIVATE -fopenmp-simd -fno-math-errno -fno-trapping-math)
endif()
# Drawing the sample scenes is too slow unoptimized, even for a test.
if(CMAKE_CXX_FLAGS_RELEASE MATCHES "-O0" OR CMAKE_BUILD_TYPE STREQUAL "Debug")
  target_compile_options(boxwright_sample_scenes PRIVATE -O2)
endif()
