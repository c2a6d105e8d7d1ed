find_package(Qt6 6.4 QUIET COMPONENTS Test)
find_package(rapidcheck QUIET)
if(NOT TARGET Qt6::Test OR NOT TARGET rapidcheck)
    message(STATUS "No tests: Qt Test or RapidCheck is not installed")
    return()
endif()

add_custom_target(tests)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

# Benchmarks and fuzzers come first, as they keep the optimisation that the tests give up to build sooner.
add_subdirectory(bench)
add_subdirectory(fuzz)

# A library of helpers from `folder`, with the precompiled headers that its suites share.
function(branchline_test_support name folder library)
    branchline_sources(sources ${folder})
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC ${library} Qt6::Test rapidcheck)
    target_compile_options(${name} PUBLIC $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    target_precompile_headers(${name} PRIVATE ${ARGN} <QSignalSpy> <QTemporaryDir> <QTest>)
endfunction()

# Through the environment, so that no path is compiled in and clones share the compiler's cache.
set(suite_environment QT_QPA_PLATFORM=offscreen LANGUAGE=en
    BRANCHLINE_SOURCE_DIR=${PROJECT_SOURCE_DIR} BRANCHLINE_BIN_DIR=${PROJECT_BINARY_DIR}/bin
    BRANCHLINE_LUPDATE=$<TARGET_FILE:Qt6::lupdate>)

# Every *_test.cpp below the given folders is one suite.
function(branchline_suites support)
    list(TRANSFORM ARGN APPEND /*_test.cpp)
    file(GLOB_RECURSE suites CONFIGURE_DEPENDS ${ARGN})
    foreach(suite ${suites})
        cmake_path(GET suite STEM name)
        add_executable(${name} ${suite})
        set_target_properties(${name} PROPERTIES AUTOMOC ON)
        target_link_libraries(${name} PRIVATE ${support})
        target_precompile_headers(${name} REUSE_FROM ${support})
        add_dependencies(${name} branchline-cli)
        add_dependencies(tests ${name})
        add_test(NAME ${name} COMMAND ${name})
        set_property(TEST ${name} PROPERTY ENVIRONMENT ${suite_environment})
        # Properties are seeded. To try others, set RC_PARAMS="seed=2 max_success=1000".
        set_property(TEST ${name} PROPERTY ENVIRONMENT_MODIFICATION "RC_PARAMS=string_prepend:seed=1 ")
    endforeach()
endfunction()

branchline_test_support(core_test_support support/core Branchline::Tools ${BRANCHLINE_CORE_HEADERS})
target_link_libraries(core_test_support PUBLIC fuzz_targets)
branchline_suites(core_test_support core cli project)

# The package test builds this against an installed core. It is here so that the linter sees it.
add_library(example_game OBJECT project/game/game.cpp)
target_link_libraries(example_game PRIVATE Branchline::Core)

if(TARGET branchline_app)
    branchline_test_support(window_test_support support/window branchline_app ${BRANCHLINE_WIDGET_HEADERS})
    target_link_libraries(window_test_support PUBLIC core_test_support)
    branchline_suites(window_test_support widgets app)

    # Too long for a suite. It reads glibc's count of the memory in use.
    if(LINUX)
        add_executable(soak soak/soak.cpp)
        set_target_properties(soak PROPERTIES AUTOMOC ON)
        target_link_libraries(soak PRIVATE window_test_support)

        # Debian's own Python is the one that has pyatspi.
        add_test(NAME screen_reader_test COMMAND xvfb-run -a dbus-run-session /usr/bin/python3
            ${CMAKE_CURRENT_SOURCE_DIR}/app/screen_reader_test.py $<TARGET_FILE:branchline>)

        add_subdirectory(sanitizers)
        if(CMAKE_CXX_FLAGS MATCHES -fsanitize)
            add_test(NAME soak COMMAND soak)
            set_property(TEST soak PROPERTY ENVIRONMENT ${suite_environment} BRANCHLINE_SOAK_ACTIONS=4000)
        endif()
    endif()
endif()
if(TARGET window_test)
    add_dependencies(window_test branchline)
endif()
if(TARGET window_test_support)
    add_executable(screenshots app/screenshots.cpp)
    target_link_libraries(screenshots PRIVATE window_test_support)
    target_precompile_headers(screenshots REUSE_FROM window_test_support)
endif()
