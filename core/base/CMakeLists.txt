add_library(boxwright_base STATIC error.cpp letterbox.cpp nms.cpp random.cpp)
