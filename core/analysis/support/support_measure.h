#pragma once

#include <QString>

#include <array>
#include <cstdint>

namespace cladewise {

// clang-format off
enum class SupportMeasure : std::uint8_t {
    Bremer, LogRatio, BayesOdds, Severity, Corroboration,
    Posterior, BootstrapParsimony, JackknifeParsimony, BootstrapNcm, JackknifeNcm,
    Sample,     ///< The share of a file's trees that have the clade.
    FileValues, ///< Those written on the one tree of a file.
    OwnValues   ///< Those written on the dated tree.
};

inline constexpr std::array supportMeasures{
    SupportMeasure::Bremer, SupportMeasure::LogRatio, SupportMeasure::BayesOdds,
    SupportMeasure::Severity, SupportMeasure::Corroboration, SupportMeasure::Posterior,
    SupportMeasure::BootstrapParsimony, SupportMeasure::JackknifeParsimony,
    SupportMeasure::BootstrapNcm, SupportMeasure::JackknifeNcm,
    SupportMeasure::Sample, SupportMeasure::FileValues, SupportMeasure::OwnValues};
// clang-format on

/// From the best trees with a clade and without it.
constexpr bool isOptimal(SupportMeasure measure) {
    return measure < SupportMeasure::Posterior;
}
/// How often a clade turns up among many trees.
constexpr bool isExpected(SupportMeasure measure) {
    return !isOptimal(measure) && measure <= SupportMeasure::Sample;
}
constexpr bool followsFromLogRatio(SupportMeasure measure) {
    return isOptimal(measure) && measure > SupportMeasure::LogRatio;
}
/// Whether it takes a computation of its own on a matrix.
constexpr bool isComputed(SupportMeasure measure) {
    return measure < SupportMeasure::Sample && !followsFromLogRatio(measure);
}

/// On the command line and in files: "bootstrap_ncm".
QString keywordOf(SupportMeasure measure);
QString titleOf(SupportMeasure measure);
QString explanationOf(SupportMeasure measure);

/// A clade is supported if its value is above this. Such clades always fit into one tree.
double neutralValue(SupportMeasure measure);

} // namespace cladewise
