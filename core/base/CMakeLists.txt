add_library(boxwright_base STATIC colours.cpp cores.cpp durable_file.cpp error.cpp inspection.cpp letterbox.cpp nms.cpp random.cpp tiling.cpp)
