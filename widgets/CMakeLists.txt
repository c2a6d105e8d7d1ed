find_package(Qt6 6.4 REQUIRED COMPONENTS DBus Svg)
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)
find_path(QSCINTILLA_INCLUDE_DIR Qsci/qsciscintilla.h REQUIRED
    HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_HEADERS})

branchline_sources(sources .)
add_library(branchline_widgets STATIC ${sources})
set_target_properties(branchline_widgets PROPERTIES AUTOMOC ON)
target_include_directories(branchline_widgets SYSTEM PUBLIC ${QSCINTILLA_INCLUDE_DIR})
if(WIN32)
    # Without it, a pointer to one of QScintilla's signals points at a stub, and connects to nothing.
    target_compile_definitions(branchline_widgets PUBLIC QSCINTILLA_DLL)
endif()
target_link_libraries(branchline_widgets PUBLIC Branchline::Tools Qt6::Widgets Qt6::Concurrent Qt6::DBus
    ${QSCINTILLA_LIBRARY})
target_link_libraries(branchline_widgets PRIVATE Qt6::Svg)
target_precompile_headers(branchline_widgets PRIVATE ${BRANCHLINE_WIDGET_HEADERS})

qt_add_resources(branchline_widgets theme PREFIX / FILES theme/style.qss)

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(branchline_widgets manual BASE ${PROJECT_SOURCE_DIR} PREFIX / FILES ${manual})

# The icons that resources/icons/icons.txt names, from the bootstrap-icons package.
set(icon_folder ${PROJECT_SOURCE_DIR}/resources/icons)
find_path(BOOTSTRAP_ICONS_DIR play-fill.svg REQUIRED PATH_SUFFIXES share/bootstrap-icons/svg)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${icon_folder}/icons.txt)
file(STRINGS ${icon_folder}/icons.txt icons)
list(REMOVE_DUPLICATES icons)
list(TRANSFORM icons REPLACE ".+" "${BOOTSTRAP_ICONS_DIR}/\\0.svg")
qt_add_resources(branchline_widgets icons BASE ${BOOTSTRAP_ICONS_DIR} PREFIX /icons FILES ${icons})
file(GLOB own_icons CONFIGURE_DEPENDS ${icon_folder}/*.svg)
qt_add_resources(branchline_widgets own_icons BASE ${icon_folder} PREFIX /icons FILES ${own_icons})
