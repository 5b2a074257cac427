# What `cmake --install` installs, and what `cpack` makes of it: a Debian package, or with MinGW a zip.

set(CPACK_PACKAGE_NAME robugs)
set(CPACK_STRIP_FILES ON)

if(MINGW)
    install(TARGETS robugs-cli DESTINATION .)
    install(DIRECTORY examples docs DESTINATION .)
    install(FILES README.md DESTINATION .)
    set(CPACK_GENERATOR ZIP)
    set(CPACK_SYSTEM_NAME windows-x64)
    include(CPack)
    return()
endif()

include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})

install(TARGETS robugs-cli)
install(FILES packaging/robugs-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(DIRECTORY examples DESTINATION ${data}/robugs)
install(DIRECTORY docs DESTINATION ${data}/doc/robugs)
install(FILES README.md DESTINATION ${data}/doc/robugs)

if(ROBUGS_DESKTOP)
    install(TARGETS robugs)
    install(FILES packaging/robugs.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES packaging/robugs.desktop DESTINATION ${data}/applications)
    install(FILES packaging/robugs.metainfo.xml DESTINATION ${data}/metainfo)
    install(FILES packaging/robugs-mime.xml DESTINATION ${data}/mime/packages RENAME robugs.xml)
    install(FILES resources/icons/robugs.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
    # Plug-ins and fonts are loaded at run time, so dpkg-shlibdeps cannot see them.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, fonts-dejavu-core")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Robugs developers <robugs@robugs.invalid>" CACHE STRING "Who answers for the package")
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/packaging/debian.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "sandbox for robots built from logic gates")
set(CPACK_PACKAGE_DESCRIPTION "Wire tiny robots from detectors, gates and effectors, drop them on a playfield
that you draw, and watch them live, fight and evolve.")
include(CPack)
