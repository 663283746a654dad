# Brings the catalogues up to date with the source. With CHECK_IN set to a folder, it works on copies
# there, and fails if any text lacks its translation.

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)
# The command line stays in English, since scripts read it.
file(GLOB_RECURSE sources ${root}/core/*.cpp ${root}/ui/*.cpp ${root}/app/window_main.cpp)
file(GLOB catalogues ${CMAKE_CURRENT_LIST_DIR}/cladewise_*.ts)
if(CHECK_IN)
    file(REMOVE_RECURSE ${CHECK_IN})
    file(COPY ${catalogues} DESTINATION ${CHECK_IN})
    file(GLOB catalogues ${CHECK_IN}/*.ts)
endif()

foreach(catalogue IN LISTS catalogues)
    set(scope)
    if(catalogue MATCHES "_en\\.ts$") # The source is English, so it needs only plural forms.
        set(scope -pluralonly)
    endif()
    execute_process(COMMAND_ERROR_IS_FATAL ANY ERROR_VARIABLE doubts COMMAND
        ${LUPDATE} -silent -locations none -no-obsolete ${scope} -I ${root} ${sources} -ts ${catalogue})
    if(doubts) # It would file a text under a context in which the program never looks.
        message(FATAL_ERROR "lupdate misreads the source:\n${doubts}")
    endif()
    file(READ ${catalogue} text)
    string(REGEX MATCHALL "<source>[^<]*</source>[^<]*<translation type=\"unfinished\"" gaps "${text}")
    if(CHECK_IN AND text MATCHES "type=\"unfinished\"")
        message(SEND_ERROR "${catalogue} lacks translations:\n${gaps}")
    endif()
endforeach()
