target_sources(cladewise_core PRIVATE tree.cpp)
