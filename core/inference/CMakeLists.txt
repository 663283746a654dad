target_sources(cladewise_core PRIVATE
    diagnostics.cpp
    prior.cpp
    slice_sampler.cpp
    summary.cpp
    target.cpp)

target_sources(cladewise_core PRIVATE
    constraints.cpp
    optimiser.cpp)
