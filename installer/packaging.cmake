# CPack's settings: a .deb, a Windows installer and zip, and a macOS disk image.
set(CPACK_PACKAGE_NAME branchline)
set(CPACK_PACKAGE_VENDOR "The Branchline authors")
# A .deb must name a maintainer. linux/package puts the packager here, if DEBFULLNAME and DEBEMAIL name one.
set(CPACK_PACKAGE_CONTACT "Local build without a maintainer <nobody@branchline.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor for branching dialogue in games")
set(CPACK_PACKAGE_DESCRIPTION "The text stands beside a graph that follows as you type, and a playtest steps
through every branch. It exports JSON for game engines, a web page for
testers, and sheets for translators and actors.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} Branchline programs /)
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

if(WIN32)
    include(${CMAKE_CURRENT_LIST_DIR}/windows/packaging.cmake)
elseif(APPLE)
    include(${CMAKE_CURRENT_LIST_DIR}/macos/packaging.cmake)
else()
    set(CPACK_GENERATOR DEB)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION editors)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    # What is loaded at run time, which shlibdeps cannot see.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libqt6svg6, hunspell-en-us | hunspell-dictionary, fonts-dejavu-core")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, qt6-translations-l10n, qt6-wayland")
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, fonts-noto-core")
    set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
    set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/linux/debian_policy.cmake)
endif()

include(CPack)
