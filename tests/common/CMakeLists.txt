add_library(cladewise_test_common STATIC shared_data.cpp)
target_link_libraries(cladewise_test_common PUBLIC cladewise_core Qt6::Test)
target_compile_definitions(cladewise_test_common PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
