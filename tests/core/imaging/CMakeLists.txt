# OpenCV writes the test files that Qt cannot, such as a PNG with EXIF data.
find_package(OpenCV 4.13 REQUIRED COMPONENTS core imgcodecs)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
boxwright_add_tests(imaging_tests SOURCES ${sources}
  LIBRARIES boxwright_loading boxwright_sample_scenes opencv_core opencv_imgcodecs)
