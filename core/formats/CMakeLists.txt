target_sources(cladewise_core PRIVATE
    delimited_text.cpp input_text.cpp names.cpp newick.cpp nexus.cpp numbers.cpp table_file.cpp
    table_layout.cpp tree_file.cpp tree_scanner.cpp)
target_sources(cladewise_core PRIVATE trace_log.cpp)
