#pragma once

#include "core/analysis/support/support_measure.h"

#include <QStringList>

#include <memory>
#include <optional>
#include <set>

namespace cladewise {

struct MatrixFile;
struct TreeSample;

/// All that decides the values of support.
struct SupportRequest {
    static constexpr std::size_t mostReplicates = 1'000'000;
    static constexpr double mostBurnIn = 0.9;

    std::shared_ptr<const MatrixFile> matrix;
    std::shared_ptr<const TreeSample> trees;
    double burnIn = 0; ///< The share of `trees` to leave out, from their start.
    /// Those for which isComputed() holds.
    std::set<SupportMeasure> measures{SupportMeasure::Bremer,
                                      SupportMeasure::LogRatio,
                                      SupportMeasure::Posterior,
                                      SupportMeasure::BootstrapParsimony,
                                      SupportMeasure::JackknifeParsimony,
                                      SupportMeasure::BootstrapNcm,
                                      SupportMeasure::JackknifeNcm};
    std::size_t replicates = 250;
    std::uint64_t seed = 1;

    bool operator==(const SupportRequest&) const = default;
};

struct SupportSettings {
    SupportRequest request;
    QStringList outgroup;                 ///< Without one, trees are rooted on the first taxon.
    std::optional<SupportMeasure> linked; ///< The measure that is put on the dated tree.
    std::optional<double> cutOff;         ///< Unset for the usual one of that measure.

    bool operator==(const SupportSettings&) const = default;
};

} // namespace cladewise
