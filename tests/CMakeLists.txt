set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

add_subdirectory(common)

# cladewise_test(NAME [LIBRARY...]) builds NAME_test.cpp as a QtTest program under CTest.
function(cladewise_test name)
    add_executable(${name}_test ${name}_test.cpp)
    target_link_libraries(${name}_test PRIVATE cladewise_test_common ${ARGN})
    target_compile_options(${name}_test PRIVATE -O1)
    add_test(NAME ${name} COMMAND ${name}_test)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 600)
endfunction()

foreach(folder tree data formats likelihood inference analysis)
    add_subdirectory(core/${folder})
endforeach()
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(benchmarks)

add_test(NAME include_direction COMMAND ${CMAKE_COMMAND}
    -DSOURCE=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/include_direction.cmake)
