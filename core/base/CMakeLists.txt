add_library(boxwright_base STATIC error.cpp inspection.cpp letterbox.cpp nms.cpp random.cpp)
