cladewise_test(optimiser)
