include(CMakePackageConfigHelpers)

if(APPLE AND TARGET branchline)
    # All that goes with the editor lives in its bundle.
    set(CMAKE_INSTALL_BINDIR Branchline.app/Contents/MacOS)
    set(CMAKE_INSTALL_DATADIR Branchline.app/Contents/Resources/share)
endif()

if(WIN32)
    # Every program gets the manifest, the tests too. MSVC's linker embeds it by itself.
    set(manifest ${CMAKE_CURRENT_SOURCE_DIR}/windows/$<IF:$<BOOL:${MSVC}>,program.manifest,manifest.rc>)
    target_sources(branchline_tools INTERFACE $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:${manifest}>)
endif()

install(TARGETS branchline-cli COMPONENT programs)
if(TARGET branchline)
    install(TARGETS branchline BUNDLE DESTINATION . COMPONENT programs RUNTIME COMPONENT programs)
endif()
install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/examples DESTINATION ${CMAKE_INSTALL_DATADIR}/branchline
    COMPONENT programs)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/players ${PROJECT_SOURCE_DIR}/resources/schema
    DESTINATION ${CMAKE_INSTALL_DATADIR}/branchline COMPONENT programs PATTERN page EXCLUDE)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/branchline COMPONENT programs)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE.md ${PROJECT_SOURCE_DIR}/LICENSE-GPL-3.txt
    ${PROJECT_SOURCE_DIR}/LICENSE-MIT.txt ${PROJECT_SOURCE_DIR}/CHANGELOG.md
    DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/branchline COMPONENT programs)

# The package that a game finds with find_package(Branchline).
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Branchline)
install(TARGETS branchline_core EXPORT BranchlineTargets
    ARCHIVE COMPONENT core
    FILE_SET HEADERS DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/branchline COMPONENT core)
install(EXPORT BranchlineTargets NAMESPACE Branchline:: DESTINATION ${package_dir} COMPONENT core)
write_basic_package_version_file(BranchlineConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES BranchlineConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/BranchlineConfigVersion.cmake
    DESTINATION ${package_dir} COMPONENT core)

if(TARGET branchline)
    if(UNIX AND NOT APPLE)
        add_subdirectory(linux)
    endif()
    include(packaging.cmake)
endif()
