# What the packages for Windows and macOS bring along, and Linux has from its system.

# Installs the plug-ins that follow the two folders, Qt's own translations, and an English dictionary. The plug-ins are
# named because Qt's deployment tools take every one that is installed, with libraries that they then fail to find.
function(branchline_bundle plugin_folder translation_folder)
    foreach(plugin ${ARGN})
        cmake_path(GET plugin PARENT_PATH kind)
        # Homebrew has only links in its prefix, and install() would copy the link.
        file(REAL_PATH ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}/${plugin} file)
        install(PROGRAMS ${file} DESTINATION ${plugin_folder}/${kind} COMPONENT programs)
    endforeach()

    foreach(language de es fr ja zh_CN)
        file(REAL_PATH ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_${language}.qm file)
        install(FILES ${file} DESTINATION ${translation_folder} COMPONENT programs)
    endforeach()

    find_path(BRANCHLINE_DICTIONARY_DIR en_US.dic PATH_SUFFIXES share/hunspell)
    set(folder ${BRANCHLINE_DICTIONARY_DIR})
    install(FILES ${folder}/en_US.aff ${folder}/en_US.dic ${folder}/README_en_US.txt
        DESTINATION ${CMAKE_INSTALL_DATADIR}/hunspell COMPONENT programs)
endfunction()
