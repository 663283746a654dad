cladewise_glob(sources *.cpp)
add_library(cladewise_core STATIC ${sources})
cladewise_source_target(cladewise_core)
target_link_libraries(cladewise_core
    PUBLIC Qt6::Core Threads::Threads
    PRIVATE $<BUILD_INTERFACE:Eigen3::Eigen> $<BUILD_INTERFACE:Boost::headers> ${CSV_LIBRARY} ${NLOPT_LIBRARY})
target_compile_features(cladewise_core PUBLIC cxx_std_20)

# Lets the kernels fuse multiply-adds and inline square roots; neither loses accuracy.
target_compile_options(cladewise_core PRIVATE -ffp-contract=fast -fno-math-errno -Wno-psabi)
