cladewise_glob(sources *.cpp)
add_library(cladewise_ui STATIC ${sources})
cladewise_source_target(cladewise_ui)
set_target_properties(cladewise_ui PROPERTIES AUTOMOC ON)
target_link_libraries(cladewise_ui PUBLIC cladewise_core Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)

set(resources ${PROJECT_SOURCE_DIR}/resources)
cladewise_glob(resource_files ${resources}/*)
qt_add_resources(cladewise_ui resources PREFIX / BASE ${resources} FILES ${resource_files})

cladewise_glob(manual ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(cladewise_ui manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

include(${PROJECT_SOURCE_DIR}/translations/translations.cmake)
