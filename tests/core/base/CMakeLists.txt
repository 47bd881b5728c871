boxwright_add_tests(base_tests SOURCES cores_test.cpp geometry_test.cpp nms_test.cpp tiling_test.cpp)
