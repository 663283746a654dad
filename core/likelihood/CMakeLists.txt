target_sources(cladewise_core PRIVATE
    clades/branching_system.cpp
    clades/clade_probability.cpp
    clades/clade_solver.cpp
    clades/generating_function.cpp
    clades/known_states.cpp
    clades/own_contour.cpp
    clades/radau.cpp
    clades/refinement.cpp
    clades/richness_range.cpp
    clades/row_weights.cpp
    clades/saddle.cpp
    clades/series_shape.cpp
    clades/series_stepper.cpp
    clades/shared_series.cpp
    clades/size_coefficient.cpp
    clades/tilt_profile.cpp
    likelihood.cpp
    model.cpp
    pruning.cpp
    pruning_plan.cpp
    rates.cpp
    root.cpp)

# Lets the kernels fuse multiply-adds and inline square roots; neither loses accuracy.
target_compile_options(cladewise_core PRIVATE -ffp-contract=fast -fno-math-errno -Wno-psabi)
