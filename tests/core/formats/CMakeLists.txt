boxwright_add_tests(formats_tests
  SOURCES
    coco_reader_test.cpp
    coco_results_test.cpp
    export_test.cpp
    reading.cpp
    real_data_test.cpp
    registry_test.cpp
    voc_reader_test.cpp
    yolo_reader_test.cpp
  LIBRARIES boxwright_formats)
