cladewise_test(tree)
