# Compiles each cladewise_LANGUAGE.ts here into the window. docs/architecture.md says how to add one.
file(GLOB catalogues CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/cladewise_*.ts)
qt_add_lrelease(cladewise_ui TS_FILES ${catalogues}
    QM_FILES_OUTPUT_VARIABLE compiled_translations OPTIONS -silent)
qt_add_resources(cladewise_ui translations
    PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_translations})

add_custom_target(update_translations COMMAND ${CMAKE_COMMAND}
    -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -P ${CMAKE_CURRENT_LIST_DIR}/update.cmake VERBATIM)
