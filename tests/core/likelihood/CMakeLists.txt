add_library(cladewise_naive STATIC naive.cpp random_inputs.cpp)
target_link_libraries(cladewise_naive PUBLIC cladewise_core PRIVATE Boost::headers)

cladewise_test(likelihood cladewise_naive)
cladewise_test(clades cladewise_naive)
