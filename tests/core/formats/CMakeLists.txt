cladewise_test(input_files)
