target_sources(cladewise_core PRIVATE pooling.cpp)
