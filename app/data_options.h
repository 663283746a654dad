#pragma once

#include "app/command_line.h"
#include "core/analysis/alternatives.h"

#include <optional>
#include <string>

namespace cladewise {

/// The options that say which data a command works on. An empty text means not given.
struct DataOptions {
    std::string tree;

    std::string states;
    std::string checklist;
    std::string column;
    std::string state1;
    std::optional<double> threshold;
    bool absolute = false;

    std::string clades;
    std::string classification;
    std::string rank;
    bool widenGroups = false;
    bool collapsePolytomies = false;
};

void addDataOptions(const Options& command, DataOptions& options);

/// Prints notes to standard error. Throws FileError if the data cannot be analysed.
PreparedStudy loadData(const DataOptions& options);

/// Likewise, for every tree in the file with every clade table.
Alternatives loadAlternatives(const DataOptions& options,
                              const std::vector<std::string>& otherClades);

} // namespace cladewise
