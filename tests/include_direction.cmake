# Fails if an #include runs against the layout in docs/architecture.md.

# A folder may include itself and those before it.
set(layers
    core/base core/tree core/data core/likelihood core/inference core/simulation
    core/support core/formats core/analysis
    ui/figures ui/widgets ui/charts ui/jobs ui/document ui/panels ui/window app)

set(faults)
set(later ${layers})
foreach(layer IN LISTS layers)
    list(POP_FRONT later)
    list(TRANSFORM later PREPEND "\"" OUTPUT_VARIABLE forbidden)
    list(APPEND forbidden "\"tests/")
    if(layer STREQUAL core/inference)
        list(APPEND forbidden "\"core/(tree|data|likelihood)/")
    endif()
    if(layer MATCHES "^core/(base|tree|data|likelihood|inference|simulation|support)")
        list(APPEND forbidden "<Q")
    endif()
    if(NOT layer STREQUAL ui/charts)
        list(APPEND forbidden "<(QtCharts|QChart|Q[A-Za-z]*(Series|Axis)>)")
    endif()
    list(JOIN forbidden "|" pattern)

    file(GLOB_RECURSE files ${SOURCE}/${layer}/*.h ${SOURCE}/${layer}/*.cpp)
    if(NOT files)
        list(APPEND faults "${layer} has no sources")
    endif()
    foreach(file IN LISTS files)
        file(STRINGS ${file} lines REGEX "^#include (${pattern})")
        list(TRANSFORM lines PREPEND "${file}: ")
        list(APPEND faults ${lines})
    endforeach()
endforeach()

if(faults)
    list(JOIN faults "\n" report)
    message(FATAL_ERROR "${report}")
endif()
