target_sources(cladewise_core PRIVATE prior.cpp)
