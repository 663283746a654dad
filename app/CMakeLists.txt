add_executable(cladewise window_main.cpp)
cladewise_source_target(cladewise)
target_link_libraries(cladewise PRIVATE cladewise_ui)

add_executable(cladewise-cli
    cli_main.cpp
    command_line.cpp
    common_options.cpp
    data_options.cpp
    fit_command.cpp
    fit_options.cpp
    loglik_command.cpp
    mcmc_command.cpp
    merge_command.cpp
    model_probability_output.cpp
    models_command.cpp
    option_values.cpp
    output.cpp
    posterior_output.cpp
    prior_options.cpp
    surface_command.cpp)
cladewise_source_target(cladewise-cli)
target_link_libraries(cladewise-cli PRIVATE cladewise_core CLI11::CLI11)
