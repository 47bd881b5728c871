add_library(boxwright_hub STATIC hub.cpp hub_client.cpp)
target_link_libraries(boxwright_hub PUBLIC boxwright_base Qt6::Core PRIVATE Qt6::Network)
