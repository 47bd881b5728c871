add_executable(boxwright-latency latency.cpp)
target_link_libraries(boxwright-latency PRIVATE boxwright_jobs)

add_executable(boxwright-review-speed review.cpp)
target_link_libraries(boxwright-review-speed PRIVATE boxwright_studio Qt6::Test)
