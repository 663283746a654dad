# libFuzzer programs for the parsers, with the address and undefined-behaviour sanitizers.
# docs/inputs.md says how to run them.
option(CLADEWISE_FUZZERS "Build the fuzzers (needs Clang)" OFF)

file(GLOB fuzzers ${CMAKE_CURRENT_LIST_DIR}/*_fuzzer.cpp)
if(NOT CLADEWISE_FUZZERS)
    # Never built, but it gives the linter their compile commands.
    add_library(cladewise_fuzzer_sources OBJECT EXCLUDE_FROM_ALL ${fuzzers})
    target_link_libraries(cladewise_fuzzer_sources PRIVATE cladewise_core)
    return()
endif()

target_compile_definitions(cladewise_core PUBLIC _GLIBCXX_ASSERTIONS QT_FORCE_ASSERTS)
target_compile_options(cladewise_core PUBLIC
    -O1 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)

add_custom_target(fuzzers)
foreach(source IN LISTS fuzzers)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE cladewise_core)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer,address,undefined)
    add_dependencies(fuzzers ${name})
endforeach()
