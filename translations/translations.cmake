# Compiles each cladewise_LANGUAGE.ts here into the window. To add a language, list its file, build
# the target update_translations, and fill the file in with Qt Linguist.
set(translations)

file(GLOB_RECURSE translatable
    ${PROJECT_SOURCE_DIR}/app/*.cpp ${PROJECT_SOURCE_DIR}/core/*.cpp ${PROJECT_SOURCE_DIR}/ui/*.cpp)
set(english ${CMAKE_CURRENT_LIST_DIR}/cladewise_en.ts)
set(lupdate Qt6::lupdate -locations none -no-obsolete -I ${PROJECT_SOURCE_DIR} ${translatable})

# The source is English, so its file holds only plural forms.
add_custom_target(update_translations COMMAND ${lupdate} -pluralonly -ts ${english} VERBATIM)
foreach(translation IN LISTS translations)
    add_custom_command(TARGET update_translations POST_BUILD
        COMMAND ${lupdate} -ts ${translation} VERBATIM)
endforeach()

qt_add_lrelease(cladewise_ui TS_FILES ${english} ${translations}
    QM_FILES_OUTPUT_VARIABLE compiled_translations OPTIONS -silent)
qt_add_resources(cladewise_ui translations
    PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_translations})
