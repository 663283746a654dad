set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

# What tests share: every source here that is not a program.
cladewise_glob(helpers *.cpp)
list(FILTER helpers EXCLUDE REGEX "_(test|benchmark|fuzzer)\\.cpp$")
add_library(cladewise_test_common STATIC ${helpers})
target_link_libraries(cladewise_test_common PUBLIC cladewise_core Qt6::Test PRIVATE Boost::headers)
target_compile_definitions(cladewise_test_common PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

# Builds a source as a program of the same name, with the window's code and the command line if it
# uses them.
function(cladewise_test_program name source)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE cladewise_test_common)
    file(STRINGS ${source} window_includes REGEX "^#include \"(tests/)?ui/")
    if(window_includes)
        target_link_libraries(${name} PRIVATE cladewise_ui)
    endif()
    file(STRINGS ${source} program_includes REGEX "^#include \"tests/app/")
    if(program_includes)
        add_dependencies(${name} cladewise-cli)
        target_compile_definitions(${name} PRIVATE CLI_PROGRAM="$<TARGET_FILE:cladewise-cli>")
    endif()
endfunction()

cladewise_glob(tests *_test.cpp)
foreach(source IN LISTS tests)
    cmake_path(GET source STEM name)
    cladewise_test_program(${name} ${source})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_compile_options(${name} PRIVATE -O1)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 600)
endforeach()

# Built with the tests, so that they keep compiling, but never run by CTest.
cladewise_glob(benchmarks *_benchmark.cpp)
foreach(source IN LISTS benchmarks)
    cmake_path(GET source STEM name)
    cladewise_test_program(${name} ${source})
endforeach()

include(fuzz/fuzzers.cmake OPTIONAL)

add_test(NAME translations COMMAND ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate>
    -DCHECK_IN=${CMAKE_CURRENT_BINARY_DIR}/translations -P ${PROJECT_SOURCE_DIR}/translations/update.cmake)
add_test(NAME include_direction COMMAND ${CMAKE_COMMAND}
    -DSOURCE=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/include_direction.cmake)
