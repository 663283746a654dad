target_sources(cladewise_core PRIVATE
    chain_group.cpp
    diagnostics.cpp
    independence_sampler.cpp
    prior.cpp
    proposal.cpp
    proposal_fitter.cpp
    slice_sampler.cpp
    summary.cpp
    surrogate.cpp
    t_mixture.cpp
    target.cpp)

target_sources(cladewise_core PRIVATE
    constraints.cpp
    optimiser.cpp
    reversible_jump.cpp)
