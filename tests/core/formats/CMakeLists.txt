file(GLOB sources CONFIGURE_DEPENDS *.cpp)
boxwright_add_tests(formats_tests SOURCES ${sources}
  LIBRARIES boxwright_formats boxwright_zip_writing)
