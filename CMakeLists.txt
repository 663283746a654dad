cmake_minimum_required(VERSION 3.25)
project(Cladewise VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(CLADEWISE_WERROR "Treat compiler warnings in the source as errors" OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Charts Svg Concurrent Test LinguistTools)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(Boost 1.74 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(NLOPT_LIBRARY NAMES nlopt nlopt_cxx REQUIRED)

# Settings for every target that ships.
function(cladewise_source_target target)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    target_compile_definitions(${target} PRIVATE
        CLADEWISE_VERSION="${PROJECT_VERSION}" QT_NO_CAST_FROM_ASCII)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion)
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${CLADEWISE_WERROR})
endfunction()

# cladewise_glob(VARIABLE PATTERN): files in this folder and below, so a new one needs no listing.
macro(cladewise_glob variable pattern)
    file(GLOB_RECURSE ${variable} CONFIGURE_DEPENDS ${pattern})
endmacro()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
include(packaging/install.cmake)

enable_testing()
add_subdirectory(tests)
