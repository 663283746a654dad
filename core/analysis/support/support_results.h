#pragma once

#include "core/analysis/support/support_settings.h"
#include "core/support/clade_posterior.h"
#include "core/support/cladogram.h"

namespace cladewise {

/// The best trees under one criterion.
struct SearchOutcome {
    double score = 0; ///< The length, or ln L.
    /// Splits are given by their places in SupportResults::splits.
    std::vector<std::vector<std::size_t>> trees{};
    std::vector<std::size_t> strictConsensus{};
    bool hasMoreTrees = false;

    /// For each split, the share of the trees that have it.
    std::vector<double> shares(std::size_t splitCount) const;

    bool operator==(const SearchOutcome&) const = default;
};

struct SupportResults {
    /// Splits are listed if a best tree has them, or their expected support reaches this.
    static constexpr double leastListed = 0.05;

    SupportRequest request;
    QStringList taxa{};
    std::vector<Split> splits{};
    /// For each measure that was computed or read, a value for each split. NaN for none.
    std::map<SupportMeasure, std::vector<double>> values{};
    std::optional<SearchOutcome> parsimony{};
    std::optional<SearchOutcome> ncm{};
    std::optional<RunAgreement> agreement{}; ///< Of the runs for the clade posteriors.

    bool has(SupportMeasure measure) const;
    std::vector<SupportMeasure> measures() const;
    double value(SupportMeasure measure, std::size_t split) const;
    /// The splits that the measure supports, with their values.
    SplitValues supported(SupportMeasure measure) const;

    /// Names that are no taxon's are passed over.
    TaxonSet taxaNamed(const QStringList& names) const;
    QStringList namesOf(const TaxonSet& members) const;
    Cladogram cladogram(std::span<const Split> compatible, const QStringList& outgroup) const;

    bool operator==(const SupportResults&) const = default;
};

/// A tree and the value on each of its branches.
struct SupportTree {
    QString keyword; ///< For the name of a file.
    QString title;
    Cladogram cladogram;
    SplitValues values;
};

SupportTree supportTree(const SupportResults& results, SupportMeasure measure,
                        const QStringList& outgroup);
/// Strict and majority-rule, for each criterion that was searched.
std::vector<SupportTree> consensusTrees(const SupportResults& results, const QStringList& outgroup);

/// Sentences on the best trees and on convergence.
QStringList describe(const SupportResults& results);

} // namespace cladewise
