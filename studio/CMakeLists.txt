add_subdirectory(cli)

add_library(boxwright_studio STATIC
  assist/assistant.cpp
  assist/learner.cpp
  background/image_cache.cpp
  background/task.cpp
  detect/detect_page.cpp
  detect/detect_session.cpp
  detect/model_chooser.cpp
  detect/results_panel.cpp
  document/backup_timer.cpp
  document/class_edits.cpp
  document/document.cpp
  document/file_watch.cpp
  document/label_overlays.cpp
  document/run_watcher.cpp
  exchange/class_map_table.cpp
  exchange/export_flow.cpp
  exchange/import_dialog.cpp
  exchange/import_flow.cpp
  exchange/video_dialog.cpp
  images/charts_view.cpp
  images/filter_panel.cpp
  images/image_list_model.cpp
  images/images_page.cpp
  images/object_grid.cpp
  images/object_list_model.cpp
  images/order_chooser.cpp
  images/summary_panel.cpp
  inside/inside_overlay.cpp
  inside/inside_tables.cpp
  inside/inside_view.cpp
  label/assist_panel.cpp
  label/box_keys.cpp
  label/box_list.cpp
  label/class_panel.cpp
  label/history_panel.cpp
  label/image_editor.cpp
  label/label_page.cpp
  label/visibility.cpp
  review/compare_view.cpp
  review/confusion_view.cpp
  review/inside_tab.cpp
  review/item_view.cpp
  review/match_overlay.cpp
  review/overview.cpp
  review/queue_model.cpp
  review/queue_panel.cpp
  review/review_page.cpp
  review/review_session.cpp
  review/score_panel.cpp
  review/selection.cpp
  review/threshold_chooser.cpp
  review/verdicts.cpp
  train/chart_board.cpp
  train/pinned_panel.cpp
  train/plan_view.cpp
  train/run_panel.cpp
  train/start_chooser.cpp
  train/start_panel.cpp
  train/train_form.cpp
  train/train_page.cpp
  train/training_session.cpp
  window/application_menus.cpp
  window/log_file.cpp
  window/main_window.cpp
  window/recent_projects.cpp
  window/restore_dialog.cpp
  window/status_line.cpp
  window/welcome_page.cpp
  window/workspace.cpp
)
set_target_properties(boxwright_studio PROPERTIES AUTOMOC ON)
target_link_libraries(boxwright_studio PUBLIC boxwright_jobs boxwright_widgets)
target_precompile_headers(boxwright_studio PRIVATE
  <QApplication> <QBoxLayout> <QComboBox> <QDir> <QJsonObject> <QLabel> <QPushButton> <QSqlQuery> <QTreeWidget>
)

add_executable(boxwright main.cpp)
target_link_libraries(boxwright PRIVATE boxwright_cli boxwright_studio)

# `cmake --build BUILD --target update_translations` collects new texts. English needs only its plural forms.
set(translations ${PROJECT_SOURCE_DIR}/translations)
# Headers have texts too, and no target lists them.
foreach(folder core widgets studio)
  list(APPEND patterns ${PROJECT_SOURCE_DIR}/${folder}/*.cpp ${PROJECT_SOURCE_DIR}/${folder}/*.h)
endforeach()
file(GLOB_RECURSE texts CONFIGURE_DEPENDS ${patterns})
qt_add_translations(boxwright_studio
  SOURCES ${texts}
  INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}
  PLURALS_TS_FILE ${translations}/boxwright_en.ts
  TS_FILES ${translations}/boxwright_de.ts ${translations}/boxwright_zh_CN.ts
  LUPDATE_OPTIONS -no-obsolete -locations none
)

add_subdirectory(../resources/packaging packaging)
