#pragma once

#include "core/analysis/support/support_link.h"
#include "ui/figures/drawing.h"
#include "ui/figures/plot.h"
#include "ui/figures/tables.h"

namespace cladewise {

/// Trees that are shown side by side. The first three are Wheeler's Figs. 2, 3 and 4.
enum class TreeSet : std::uint8_t { Parsimony, Likelihood, Bayesian, Consensus, Files };

/// One optimal and one expected measure.
struct MeasurePair {
    SupportMeasure optimal;
    SupportMeasure expected;

    /// Whether just one of them supports the split.
    bool disagreeOn(const SupportResults& results, std::size_t split) const;
    bool operator==(const MeasurePair&) const = default;
};

/// Describes the pictures and tables of clade support.
class SupportViews {
    Q_DECLARE_TR_FUNCTIONS(cladewise::SupportViews)

public:
    /// Those of which the results have a tree.
    static std::vector<TreeSet> treeSets(const SupportResults& results);
    static QString title(TreeSet set);
    static QString keyword(TreeSet set);
    static std::vector<TitledDrawing> trees(const SupportResults& results, TreeSet set,
                                            const QStringList& outgroup,
                                            const std::optional<Split>& shaded = {});

    /// Those that the results have, and that rest on one criterion.
    static std::vector<MeasurePair> pairs(const SupportResults& results);
    static QString title(const MeasurePair& pair);
    static Plot comparison(const SupportResults& results, const MeasurePair& pair,
                           std::optional<std::size_t> selected, const Style& style);

    /// A row for each split, in order. Cells on which `pair` disagrees are marked.
    static ResultTable table(const SupportResults& results, const QStringList& outgroup,
                             const std::optional<MeasurePair>& pair);

    /// The dated tree with its weak branches, and the clades that they would leave unresolved.
    static TitledDrawing linkedTree(const Tree& tree, const LinkedSupport& linked, double cutOff,
                                    const CollapsePlan& plan);
};

} // namespace cladewise
