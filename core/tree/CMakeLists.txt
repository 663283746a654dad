target_sources(cladewise_core PRIVATE dating.cpp topology.cpp tree.cpp)
