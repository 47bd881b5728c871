boxwright_add_tests(widgets_tests
  SOURCES canvas_test.cpp chart_test.cpp controls_test.cpp thumbnail_grid_test.cpp
  LIBRARIES boxwright_widgets Qwt::Qwt)
