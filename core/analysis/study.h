#pragma once

#include "core/data/data_set.h"
#include "core/formats/file_error.h"
#include "core/formats/table_file.h"
#include "core/formats/tree_file.h"

#include <QString>
#include <QStringList>

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <vector>

namespace cladewise {

/// How a table's values become states 0 and 1.
struct TraitCoding {
    QString column; ///< Empty where only one could be meant.
    QString state1; ///< Empty for the default mapping.
    std::optional<double> threshold;
    bool absolute = false;

    bool operator==(const TraitCoding&) const = default;
};

/// The user's files, choices and edits. Cheap to copy, since loaded files are shared.
/// Node indices are those of the loaded tree.
struct Study {
    std::shared_ptr<const TreeFile> tree;

    std::shared_ptr<const TableFile> states;
    TraitCoding coding;
    bool statesAreChecklist = false; ///< Species that are no tip join the tip of their genus.

    std::shared_ptr<const TableFile> clades; ///< Richness, with or without counts of states.
    std::vector<std::shared_ptr<const TableFile>> otherClades; ///< Alternatives to `clades`.

    std::shared_ptr<const TableFile> classification; ///< Each of its groups becomes a clade.
    QString rank;                                    ///< Its column; empty where there is only one.
    bool widenGroups = false; ///< Widen groups that are not monophyletic (Fig. 1d).

    bool collapsePolytomies = false;
    std::set<NodeIndex> collapsedNodes;
    std::map<NodeIndex, Composition> edits; ///< Replaces what a tip or collapsed node stands for.

    bool operator==(const Study&) const = default;
};

/// Something that must be mended before a study can be analysed.
struct Problem {
    /// The window offers the remedy as a control; the command line names its option.
    enum class Remedy : std::uint8_t {
        None,
        LoadStates,
        ChooseColumn,
        SetThreshold,
        CollapsePolytomies,
        ChooseRank,
        WidenGroups,
        ChooseState1
    };

    QString message;
    Remedy remedy = Remedy::None;
};

/// A study with its choices and edits applied. It can always be drawn, and can be analysed if it
/// has no problems.
struct PreparedStudy {
    DataSet data;
    std::vector<NodeIndex> sourceNodes; ///< For each node of `data`, its node in the loaded tree.
    std::array<QString, observedStateCount> stateNames; ///< What each state means: "O", "> 0.15".

    QString traitColumn;      ///< The column in use, if any.
    QStringList traitColumns; ///< Those that could be.
    QStringList traitValues;  ///< What can be state 1, where the column has at most two values.
    QStringList ranks;        ///< The classification's columns.

    QStringList notes; ///< The mapping to states, names that did not match, and the like.
    std::vector<Problem> problems;
};

/// `study.tree` must be set. Reports faults of the data as problems, not by throwing.
PreparedStudy prepare(const Study& study);

} // namespace cladewise
