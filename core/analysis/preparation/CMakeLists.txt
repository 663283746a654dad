target_sources(cladewise_core PRIVATE
    census.cpp checklist.cpp clade_names.cpp clade_table.cpp classification.cpp data_checks.cpp
    genera.cpp name_index.cpp named_rows.cpp state_coding.cpp threshold.cpp trait_table.cpp)
