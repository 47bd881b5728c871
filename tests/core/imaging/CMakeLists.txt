# OpenCV writes the test files that Qt cannot, such as a PNG with EXIF data.
find_package(OpenCV 4.13 REQUIRED COMPONENTS core imgcodecs)

boxwright_add_tests(imaging_tests
  SOURCES augmentation_test.cpp batch_source_test.cpp decoder_test.cpp sample_scenes_test.cpp spool_test.cpp pictures.cpp
  LIBRARIES boxwright_imaging opencv_core opencv_imgcodecs)
