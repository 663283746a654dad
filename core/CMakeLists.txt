add_library(cladewise_core STATIC)
cladewise_source_target(cladewise_core)
target_link_libraries(cladewise_core
    PUBLIC Qt6::Core Threads::Threads
    PRIVATE Eigen3::Eigen Boost::headers ${CSV_LIBRARY} ${NLOPT_LIBRARY})

add_subdirectory(tree)
add_subdirectory(data)
add_subdirectory(formats)
add_subdirectory(likelihood)
add_subdirectory(inference)
add_subdirectory(analysis)
