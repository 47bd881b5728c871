add_executable(boxwright-latency latency.cpp)
target_link_libraries(boxwright-latency PRIVATE boxwright_jobs)
