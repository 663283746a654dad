# cladewise_command_test(NAME) is a test that runs cladewise-cli, through run_program.h.
function(cladewise_command_test name)
    cladewise_test(${name})
    add_dependencies(${name}_test cladewise-cli)
    target_compile_definitions(${name}_test PRIVATE CLI_PROGRAM="$<TARGET_FILE:cladewise-cli>")
endfunction()

cladewise_command_test(loglik_command)
cladewise_command_test(model_choice_commands)
cladewise_command_test(mcmc_command)
