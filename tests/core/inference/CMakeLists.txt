cladewise_test(optimiser)
cladewise_test(reversible_jump)
