cladewise_test(constraints)
cladewise_test(fit)
cladewise_test(study_clades)
cladewise_test(study_traits)
