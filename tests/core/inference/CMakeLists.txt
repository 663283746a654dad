cladewise_test(optimiser)
cladewise_test(reversible_jump)
cladewise_test(diagnostics)
cladewise_test(samplers)
