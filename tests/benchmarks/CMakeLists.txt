add_executable(boxwright-latency latency.cpp)
target_link_libraries(boxwright-latency PRIVATE boxwright_jobs)

add_executable(boxwright-review-speed review.cpp)
target_link_libraries(boxwright-review-speed PRIVATE boxwright_studio Qt6::Test)

add_executable(boxwright-labeller labeller.cpp)
target_link_libraries(boxwright-labeller PRIVATE boxwright_jobs)

add_executable(boxwright-scale scale.cpp large_project.cpp)
target_link_libraries(boxwright-scale PRIVATE boxwright_studio Qt6::Test)

add_executable(boxwright-first-round first_round.cpp)
target_link_libraries(boxwright-first-round PRIVATE boxwright_jobs)

find_package(OpenCV REQUIRED COMPONENTS core imgproc imgcodecs)
add_executable(boxwright-grouping grouping.cpp made_copies.cpp)
target_link_libraries(boxwright-grouping PRIVATE boxwright_jobs opencv_core opencv_imgproc opencv_imgcodecs)

add_executable(boxwright-sam sam.cpp)
target_link_libraries(boxwright-sam PRIVATE boxwright_jobs)

add_executable(boxwright-click-speed click_speed.cpp)
target_link_libraries(boxwright-click-speed PRIVATE boxwright_studio Qt6::Test)
