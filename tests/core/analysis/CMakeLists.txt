cladewise_test(study_clades)
cladewise_test(study_traits)
