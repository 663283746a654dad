target_sources(cladewise_core PRIVATE study.cpp)
add_subdirectory(preparation)
