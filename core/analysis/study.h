#pragma once

#include "core/analysis/lab/model_rates.h"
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
    QStringList otherColumns; ///< Any of these may pass the threshold instead of `column`.
    QStringList unknown;      ///< Spellings of "unknown" besides the usual ones.
    std::array<QString, observedStateCount> stateNames; ///< Each is empty for the table's value.

    bool operator==(const TraitCoding&) const = default;
};

/// What becomes of tips that are farther from the present than rounding explains.
enum class UndatedTips : std::uint8_t { Refuse, Drop, Extend };

/// The user's files, choices and edits. Cheap to copy, since loaded files are shared.
/// Node indices are those of the loaded tree, whatever is dropped from it.
struct Study {
    std::shared_ptr<const TreeFile> tree;
    QStringList droppedTips; ///< By name.
    UndatedTips undatedTips = UndatedTips::Refuse;
    bool skipBadTrees = false; ///< Pool only those of the file's later trees that can be analysed.

    std::shared_ptr<const TableFile> states;
    TraitCoding coding;
    bool statesAreChecklist = false; ///< Species that are no tip join the tip of their genus.
    std::map<QString, QString> nameMatches; ///< From a name in any table to the tip that it means.

    std::shared_ptr<const TableFile> clades; ///< Richness, with or without counts of states.
    std::vector<std::shared_ptr<const TableFile>> otherClades; ///< Alternatives to `clades`.

    std::shared_ptr<const TableFile> classification;
    QString rank;                 ///< Its column; empty where there is only one.
    bool groupsOnlyLabel = false; ///< If not, each group becomes a clade.
    bool widenGroups = false;     ///< Widen groups that are not monophyletic (Fig. 1d).

    bool collapsePolytomies = false;
    bool splitPolytomies = false; ///< Those not collapsed are splits that follow without delay.
    std::set<NodeIndex> collapsedNodes;
    std::map<NodeIndex, Composition> edits; ///< Replaces what a tip or collapsed node stands for.

    /// Living species, sampled or not: one number for all, or one for each state. Empty where the
    /// sampling fractions are given directly.
    std::vector<int> speciesTotals;

    std::optional<ModelRates> truth; ///< The rates that the tree was simulated with.

    bool operator==(const Study&) const = default;
};

/// Something that must be mended before a study can be analysed.
struct Problem {
    /// The window offers a remedy as a control; the command line names its option.
    enum class Remedy : std::uint8_t {
        None,
        LoadStates,
        ChooseColumn,
        SetThreshold,
        CollapsePolytomies,
        ChooseRank,
        WidenGroups,
        ChooseState1,
        SplitPolytomies,
        DropUndatedTips,
        ExtendTips,
        SkipBadTrees,
        NameUnknown,
        MatchNames,
        LabelGroups
    };

    QString message;
    Remedy remedy = Remedy::None;
    Remedy otherRemedy = Remedy::None;
};

/// A name in a table that is no tip's.
struct UnmatchedName {
    QString name;
    QString likelyTip{};  ///< Empty if there is none. It counts only once the user accepts it.
    bool isClose = false; ///< They differ in spelling or added words, not in genus.
};

/// How the trait table was read, for the user to check.
struct TraitImport {
    struct Row {
        std::size_t index = 0; ///< Among the file's rows.
        bool isUsed = false;
        std::optional<std::size_t> state{};
    };

    std::shared_ptr<const TableFile> file;
    QStringList headings;
    std::vector<qsizetype> nameColumns;
    std::vector<qsizetype> traitColumns;
    std::vector<Row> rows;

    bool isCoded = false; ///< Whether the rows' states and all below are known.
    std::array<QString, observedStateCount> values; ///< The states, as the table has them.
    std::array<std::size_t, observedStateCount> stateCounts{}; ///< Of species.
    std::size_t unknownCount = 0;
    QStringList tipsWithoutRow;
};

/// A study with its choices and edits applied. It can always be drawn, and can be analysed if it
/// has no problems.
struct PreparedStudy {
    DataSet data;
    /// For each node of `data`, its node in the loaded tree. The splits of a polytomy share one.
    std::vector<NodeIndex> sourceNodes;
    /// What each state means: "live young", "O", "> 0.15".
    std::array<QString, observedStateCount> stateNames{};
    /// The sampling fractions that follow from `Study::speciesTotals`. They replace any others.
    std::optional<std::array<double, observedStateCount>> sampling{};

    QString traitColumn{};      ///< The column in use, if any.
    QStringList traitColumns{}; ///< Those that could be.
    QStringList traitValues{};  ///< What can be state 1, where the column has at most two values.
    /// The number that a threshold is compared with, for every species that has one. Empty unless
    /// the trait is measured; it needs no threshold yet.
    std::vector<double> measurements{};
    /// Those of single species, for each node of `data`. Empty if `measurements` is.
    std::vector<std::optional<double>> tipMeasurements{};

    TraitImport traitImport{};
    std::vector<UnmatchedName> unmatchedNames{}; ///< Of all tables; those with a likely tip first.

    QStringList ranks{}; ///< The classification's columns.
    /// For each rank and each node of `data`, a tip's group or an empty text. A clade with members
    /// of several groups has "Laridae + Sternidae".
    std::vector<std::vector<QString>> groups{};

    QStringList notes{}; ///< The mapping to states, names that did not match, and the like.
    std::vector<Problem> problems{};
};

/// `study.tree` must be set. Reports faults of the data as problems, not by throwing.
PreparedStudy prepare(const Study& study);

} // namespace cladewise
