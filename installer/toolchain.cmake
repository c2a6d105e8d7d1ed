# Compiler settings and helpers that every target shares.

include(CheckLinkerFlag)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Relative paths let clones share the cache. The sloppiness is what ccache asks for with precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE_PROGRAM})
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8 /permissive-)
else()
    # No fused multiply-add: a story's arithmetic must give the same bits in every player.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>) # Or ccache passes the compilation by.
    if(MINGW)
        add_compile_options(-Wa,-mbig-obj) # An unoptimised test has more sections than a plain object file can count.
    endif()
    check_linker_flag(CXX -fuse-ld=mold BRANCHLINE_HAS_MOLD)
    if(BRANCHLINE_HAS_MOLD)
        add_link_options(-fuse-ld=mold LINKER:--as-needed)
    endif()
endif()

add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_CAST_TO_ASCII QT_NO_FOREACH)

set(BRANCHLINE_CORE_HEADERS
    <algorithm> <array> <functional> <map> <memory> <optional> <set> <span> <string> <string_view> <unordered_map>
    <variant> <vector> <QCoreApplication> <QDir> <QString> <QStringList>)
set(BRANCHLINE_WIDGET_HEADERS ${BRANCHLINE_CORE_HEADERS}
    <QAction> <QApplication> <QBoxLayout> <QDialog> <QKeyEvent> <QLabel> <QLineEdit> <QMainWindow> <QMenu> <QPainter>
    <QPushButton> <QTimer> <QTreeView> <QWidget>)

# Sets `variable` to the sources and headers below the given folders.
function(branchline_sources variable)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${sources} ${headers})
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

# Qt 6.4's moc cannot parse libstdc++'s <concepts>, so it is told that it has read that already.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
