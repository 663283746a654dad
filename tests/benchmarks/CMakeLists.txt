# Built with the tests, so that they keep compiling, but never run by CTest.
foreach(name clade_size likelihood sampler)
    add_executable(${name}_benchmark ${name}_benchmark.cpp)
    target_link_libraries(${name}_benchmark PRIVATE cladewise_test_common)
endforeach()
