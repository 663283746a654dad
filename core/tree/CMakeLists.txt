target_sources(cladewise_core PRIVATE dating.cpp topology.cpp layout.cpp tree.cpp)
