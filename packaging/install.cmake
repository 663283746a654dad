# What `cmake --install` gives, and how CPack makes a Debian package of the part that users need.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(here ${CMAKE_CURRENT_LIST_DIR})
set(share ${CMAKE_INSTALL_DATADIR})
set(id org.cladewise.Cladewise)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
install(TARGETS cladewise cladewise-cli cladewise-plot)
install(FILES ${here}/${id}.desktop DESTINATION ${share}/applications)
install(FILES ${here}/${id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${here}/${id}.mime.xml DESTINATION ${share}/mime/packages RENAME ${id}.xml)
install(FILES resources/icons/cladewise.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES ${here}/cladewise.1 ${here}/cladewise-cli.1 ${here}/cladewise-plot.1
    DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(DIRECTORY resources/examples resources/lessons DESTINATION ${share}/cladewise)
install(DIRECTORY docs DESTINATION ${share}/doc/cladewise)
install(FILES README.md CHANGELOG.md CITATION.cff DESTINATION ${share}/doc/cladewise)
install(FILES LICENSE DESTINATION ${share}/doc/cladewise RENAME copyright)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Cladewise)
set_target_properties(cladewise_core PROPERTIES EXPORT_NAME core)
install(TARGETS cladewise_core EXPORT Cladewise INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/cladewise)
install(DIRECTORY core DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/cladewise FILES_MATCHING PATTERN *.h)
install(EXPORT Cladewise NAMESPACE Cladewise:: FILE CladewiseTargets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(CladewiseConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${here}/CladewiseConfig.cmake ${PROJECT_BINARY_DIR}/CladewiseConfigVersion.cmake
    DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME cladewise)
set(CPACK_PACKAGE_CONTACT "The Cladewise developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "trait-dependent speciation and extinction on incomplete trees")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Estimates with BiSSE whether a trait changes how fast species arise and die
out, with missing species and unresolved clades of any size. It also measures
clade support, and has a simulation lab and lessons.")
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} Cladewise programs /)
set(CPACK_PRE_BUILD_SCRIPTS ${here}/compress_manuals.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What Qt loads at run time, which no program's list of libraries shows.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, shared-mime-info")
include(CPack)
