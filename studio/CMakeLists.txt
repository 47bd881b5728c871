add_subdirectory(cli)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/cli/[^/]+$|/main\.cpp$")
add_library(boxwright_studio STATIC ${sources})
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
