find_path(RAPIDJSON_INCLUDE_DIR rapidjson/writer.h REQUIRED)
find_path(ROBIN_MAP_INCLUDE_DIR tsl/robin_map.h REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_library(GETTEXTPO_LIBRARY gettextpo REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(XLSXWRITER_LIBRARY xlsxwriter REQUIRED)
find_library(GUMBO_LIBRARY gumbo REQUIRED)
# Not QuaZip: it exports an altered minizip under the same names, which libxlsxwriter would call, and crash.
find_library(MINIZIP_LIBRARY minizip REQUIRED)

# In position-independent code GCC would otherwise inline no function that has a name outside its file.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

# What games link: MIT, and QtCore alone.
branchline_sources(sources text story languages analysis play storage)
list(FILTER sources EXCLUDE REGEX "/core/play/[^/]+/[^/]+$")
add_library(branchline_core STATIC ${sources})
add_library(Branchline::Core ALIAS branchline_core)
set_target_properties(branchline_core PROPERTIES EXPORT_NAME Core)
list(FILTER sources INCLUDE REGEX "\\.h$")
target_sources(branchline_core PUBLIC FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR} FILES ${sources})
target_compile_features(branchline_core PUBLIC cxx_std_20)
target_include_directories(branchline_core SYSTEM PRIVATE
    ${RAPIDJSON_INCLUDE_DIR} ${ROBIN_MAP_INCLUDE_DIR} ${XXHASH_INCLUDE_DIR})
target_link_libraries(branchline_core PUBLIC Qt6::Core)
target_precompile_headers(branchline_core PRIVATE ${BRANCHLINE_CORE_HEADERS})

# What only the editor and the command line need.
branchline_sources(sources editing layout exchange play/playthroughs play/search play/session)
add_library(branchline_tools STATIC ${sources})
add_library(Branchline::Tools ALIAS branchline_tools)
target_include_directories(branchline_tools SYSTEM PUBLIC
    ${RAPIDJSON_INCLUDE_DIR} ${ROBIN_MAP_INCLUDE_DIR} ${XXHASH_INCLUDE_DIR})
target_link_libraries(branchline_tools PUBLIC Branchline::Core)
target_link_libraries(branchline_tools PRIVATE ${GETTEXTPO_LIBRARY} ${CSV_LIBRARY} ${XLSXWRITER_LIBRARY} ${MINIZIP_LIBRARY}
    ${GUMBO_LIBRARY})
find_path(HUNSPELL_INCLUDE_DIR hunspell.hxx PATH_SUFFIXES hunspell REQUIRED)
find_library(HUNSPELL_LIBRARY NAMES hunspell-1.7 hunspell REQUIRED)
target_link_libraries(branchline_tools PRIVATE ${HUNSPELL_LIBRARY})
set_source_files_properties(editing/spelling.cpp PROPERTIES INCLUDE_DIRECTORIES ${HUNSPELL_INCLUDE_DIR})
target_precompile_headers(branchline_tools PRIVATE ${BRANCHLINE_CORE_HEADERS})

# What an exported web page is made of.
set(players ${PROJECT_SOURCE_DIR}/resources/players)
qt_add_resources(branchline_tools page BASE ${players} PREFIX /players
    FILES ${players}/branchline.mjs ${players}/page/page.html ${players}/page/page.css ${players}/page/page.mjs)
