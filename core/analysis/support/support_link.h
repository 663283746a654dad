#pragma once

#include "core/analysis/study.h"
#include "core/analysis/support/support_results.h"

namespace cladewise {

/// What a measure says of one branch of a dated tree.
struct BranchSupport {
    enum class Standing : std::uint8_t {
        Untested, ///< It has too few shared taxa on one side, or no value.
        Measured,
        Unlisted,   ///< No listed clade is like it, so it has next to no support.
        Conflicting ///< It cannot be in one tree with a supported clade.
    };

    Standing standing = Standing::Untested;
    double value = 0; ///< If it is measured.

    bool isWeak(double cutOff) const {
        return standing == Standing::Measured ? value < cutOff : standing != Standing::Untested;
    }
};

/// A measure, put on a study's tree.
struct LinkedSupport {
    SupportMeasure measure;
    std::vector<BranchSupport> branches{}; ///< For each node of the prepared tree.
    double lowest = 0;                     ///< The range that cut-offs can sensibly take.
    double highest = 0;
    double usualCutOff = 0;
    QStringList notes{}; ///< How the taxa were matched.
};

/// Those that could be put on the study's tree. `results` may be null.
std::vector<SupportMeasure> linkableMeasures(const Study& study, const SupportResults* results);

/// Clades are matched by the taxa that the results and the tree share. `measure` must be linkable.
/// Throws AnalysisError if they share fewer than four.
LinkedSupport linkSupport(const Study& study, const PreparedStudy& prepared,
                          const SupportResults* results, SupportMeasure measure);

/// What contracting the weak branches would do.
struct CollapsePlan {
    std::size_t weakCount = 0;
    /// In the prepared tree: the outermost parents of weak branches, which become unresolved
    /// clades.
    std::vector<NodeIndex> clades{};
    double speciesLost = 0; ///< Those that the tips of `clades` stand for.
    QString refusal{};      ///< Why it cannot be done, if the root would go.

    QString describe() const;
    /// It must not be refused.
    void applyTo(Study& study, const PreparedStudy& prepared) const;
};

CollapsePlan planCollapse(const PreparedStudy& prepared, const LinkedSupport& linked,
                          double cutOff);

} // namespace cladewise
