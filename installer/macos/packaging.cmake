set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME Branchline)

set_target_properties(branchline PROPERTIES OUTPUT_NAME Branchline
    MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_LIST_DIR}/Info.plist.in
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
# macdeployqt looks in the second for what Homebrew's libraries name by @rpath.
set_target_properties(branchline branchline-cli PROPERTIES
    INSTALL_RPATH "@executable_path/../Frameworks;${QT6_INSTALL_PREFIX}/${QT6_INSTALL_LIBS}")

set(contents Branchline.app/Contents)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/branchline.icns ${CMAKE_CURRENT_LIST_DIR}/qt.conf
    DESTINATION ${contents}/Resources COMPONENT programs)
include(${CMAKE_CURRENT_LIST_DIR}/../bundled.cmake)
branchline_bundle(${contents}/PlugIns ${contents}/Resources/translations
    platforms/libqcocoa.dylib iconengines/libqsvgicon.dylib imageformats/libqsvg.dylib)

# Changing a program's library paths breaks its signature, so the bundle is signed again, without a certificate.
install(CODE "set(macdeployqt \"$<TARGET_FILE:Qt6::macdeployqt>\")" COMPONENT programs)
install(CODE [[
    set(bundle "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/Branchline.app")
    file(GLOB_RECURSE others "${bundle}/Contents/MacOS/branchline-cli" "${bundle}/Contents/PlugIns/*.dylib")
    list(TRANSFORM others PREPEND -executable=)
    execute_process(COMMAND "${macdeployqt}" "${bundle}" -no-plugins ${others} COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND codesign --force --deep --sign - "${bundle}" COMMAND_ERROR_IS_FATAL ANY)
]] COMPONENT programs)
