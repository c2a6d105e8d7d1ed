set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Branchline)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE-GPL-3.txt)
set(CPACK_PACKAGE_EXECUTABLES branchline Branchline)
set(CPACK_NSIS_DISPLAY_NAME Branchline)
set(CPACK_NSIS_MUI_ICON ${CMAKE_CURRENT_LIST_DIR}/branchline.ico)
set(CPACK_NSIS_INSTALLED_ICON_NAME "bin\\branchline.exe")
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)

cmake_path(CONVERT ${CMAKE_CURRENT_LIST_DIR}/file_types.nsh TO_NATIVE_PATH_LIST file_types)
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS "!include \"${file_types}\"\n!insertmacro AddFileTypes")
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS "!insertmacro RemoveFileTypes")

target_sources(branchline PRIVATE ${CMAKE_CURRENT_LIST_DIR}/branchline.rc)

install(FILES ${CMAKE_CURRENT_LIST_DIR}/../qt.conf DESTINATION bin COMPONENT programs)
include(${CMAKE_CURRENT_LIST_DIR}/../bundled.cmake)
branchline_bundle(plugins translations platforms/qwindows.dll iconengines/qsvgicon.dll imageformats/qsvg.dll)
# MSYS2 keeps the licences of all its libraries here.
install(DIRECTORY ${QT6_INSTALL_PREFIX}/share/licenses/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/branchline/libraries
    COMPONENT programs OPTIONAL)

# Every library that the programs and the plug-ins load, but for those of Windows.
install(CODE "set(library_folder \"$<TARGET_FILE_DIR:Qt6::Core>\")" COMPONENT programs)
install(CODE [[
    file(GLOB programs "${CMAKE_INSTALL_PREFIX}/bin/branchline*.exe")
    file(GLOB_RECURSE plugins "${CMAKE_INSTALL_PREFIX}/plugins/*.dll")
    file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} MODULES ${plugins} DIRECTORIES "${library_folder}"
        PRE_EXCLUDE_REGEXES "^api-ms-" "^ext-ms-" POST_EXCLUDE_REGEXES "[Ss]ystem32"
        RESOLVED_DEPENDENCIES_VAR libraries CONFLICTING_DEPENDENCIES_PREFIX twice)
    file(COPY ${libraries} DESTINATION "${CMAKE_INSTALL_PREFIX}/bin")
]] COMPONENT programs)
