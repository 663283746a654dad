target_sources(cladewise_core PRIVATE study.cpp)
add_subdirectory(preparation)

target_sources(cladewise_core PRIVATE
    alternatives.cpp
    checked_likelihood.cpp
    checkpoint.cpp
    convention_text.cpp
    convergence.cpp
    mcmc.cpp
    mcmc_run.cpp
    posterior.cpp
    prior_text.cpp
    progress_meter.cpp
    rate_table.cpp
    recorded_run.cpp
    run_control.cpp
    thread_pool.cpp
    trace_logs.cpp)

target_sources(cladewise_core PRIVATE
    constraint_text.cpp
    fit.cpp
    likelihood_search.cpp
    model_averaging.cpp
    model_table.cpp
    profile.cpp
    submodels.cpp
    surface.cpp)
