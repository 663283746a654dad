#include "core/analysis/support/support_results.h"

#include "core/formats/names.h"
#include "core/support/optimal_support.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <functional>
#include <ranges>
#include <span>

namespace cladewise {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(SupportResults)
};

std::vector<Split> keysOf(const SplitValues& values) {
    const auto keys = values | std::views::keys;
    return {keys.begin(), keys.end()};
}

QString treesOf(const SearchOutcome& search) {
    const auto count = static_cast<int>(search.trees.size());
    return search.hasMoreTrees ? Text::tr("more than %Ln binary tree(s)", nullptr, count)
                               : Text::tr("%Ln binary tree(s)", nullptr, count);
}

} // namespace

std::vector<double> SearchOutcome::shares(std::size_t splitCount) const {
    std::vector<double> counts(splitCount);
    for (const std::size_t split : trees | std::views::join) {
        ++counts[split];
    }
    for (double& count : counts) {
        count /= static_cast<double>(trees.size());
    }
    return counts;
}

bool SupportResults::has(SupportMeasure measure) const {
    return values.contains(followsFromLogRatio(measure) ? SupportMeasure::LogRatio : measure);
}

std::vector<SupportMeasure> SupportResults::measures() const {
    std::vector<SupportMeasure> found;
    std::ranges::copy_if(supportMeasures, std::back_inserter(found),
                         std::bind_front(&SupportResults::has, this));
    return found;
}

double SupportResults::value(SupportMeasure measure, std::size_t split) const {
    if (!followsFromLogRatio(measure)) {
        return values.at(measure).at(split);
    }
    const double logRatio = values.at(SupportMeasure::LogRatio).at(split);
    if (measure == SupportMeasure::BayesOdds) {
        return std::min(std::exp(logRatio), std::numeric_limits<double>::max());
    }
    return measure == SupportMeasure::Severity
               ? severity(logRatio)
               : corroboration(logRatio, static_cast<std::size_t>(taxa.size()));
}

SplitValues SupportResults::supported(SupportMeasure measure) const {
    const double neutral = neutralValue(measure);
    SplitValues found;
    for (std::size_t split = 0; split < splits.size(); ++split) {
        if (value(measure, split) > neutral) {
            found.emplace(splits[split], value(measure, split));
        }
    }
    return found;
}

TaxonSet SupportResults::taxaNamed(const QStringList& names) const {
    QStringList folded;
    std::ranges::transform(names, std::back_inserter(folded), foldedName);
    TaxonSet found(static_cast<std::size_t>(taxa.size()));
    for (std::size_t taxon = 0; const QString& name : taxa) {
        if (folded.contains(foldedName(name))) {
            found.insert(taxon);
        }
        ++taxon;
    }
    return found;
}

QStringList SupportResults::namesOf(const TaxonSet& members) const {
    QStringList names;
    for (const std::size_t taxon : members.members()) {
        names << taxa[static_cast<qsizetype>(taxon)];
    }
    return names;
}

Cladogram SupportResults::cladogram(std::span<const Split> compatible,
                                    const QStringList& outgroup) const {
    std::vector<std::string> names;
    std::ranges::transform(taxa, std::back_inserter(names), &QString::toStdString);
    return cladogramOf(compatible, names, taxaNamed(outgroup));
}

SupportTree supportTree(const SupportResults& results, SupportMeasure measure,
                        const QStringList& outgroup) {
    const SplitValues values = results.supported(measure);
    return {keywordOf(measure), titleOf(measure), results.cladogram(keysOf(values), outgroup),
            values};
}

std::vector<SupportTree> consensusTrees(const SupportResults& results,
                                        const QStringList& outgroup) {
    std::vector<SupportTree> trees;
    const auto add = [&](const SearchOutcome& search, QStringView keyword, const QString& name) {
        std::vector<Split> strict;
        strict.reserve(search.strictConsensus.size());
        for (const std::size_t split : search.strictConsensus) {
            strict.push_back(results.splits[split]);
        }
        SplitValues majority;
        for (std::size_t split = 0; const double share : search.shares(results.splits.size())) {
            if (share > 0.5) {
                majority.emplace(results.splits[split], share);
            }
            ++split;
        }
        trees.push_back({QStringLiteral("strict_%1").arg(keyword),
                         Text::tr("Strict consensus, %1").arg(name),
                         results.cladogram(strict, outgroup),
                         {}});
        trees.push_back({QStringLiteral("majority_%1").arg(keyword),
                         Text::tr("Majority rule, %1").arg(name),
                         results.cladogram(keysOf(majority), outgroup), majority});
    };
    if (results.parsimony) {
        add(*results.parsimony, u"parsimony", Text::tr("parsimony"));
    }
    if (results.ncm) {
        add(*results.ncm, u"ncm", Text::tr("NCM"));
    }
    return trees;
}

QStringList describe(const SupportResults& results) {
    QStringList sentences;
    if (results.parsimony) {
        sentences << Text::tr("Parsimony: length %L1, on %2.")
                         .arg(results.parsimony->score, 0, 'f', 0)
                         .arg(treesOf(*results.parsimony));
    }
    if (results.ncm) {
        sentences << Text::tr("No Common Mechanism: ln L = %L1, on %2.")
                         .arg(results.ncm->score, 0, 'f', 6)
                         .arg(treesOf(*results.ncm));
    }
    if (const std::optional<RunAgreement>& runs = results.agreement) {
        const QString verdict =
            runs->hasConverged()
                ? Text::tr("The clade posteriors have converged: over %L1 trees, independent runs "
                           "differ by %L2 on average and by %L3 at most.")
                : Text::tr(
                      "The clade posteriors have NOT converged, so do not rely on them: over %L1 "
                      "trees, independent runs differ by %L2 on average and by %L3 at most.");
        sentences << verdict.arg(runs->treeCount)
                         .arg(runs->averageDeviation, 0, 'f', 3)
                         .arg(runs->greatestDeviation, 0, 'f', 3);
    }
    return sentences;
}

} // namespace cladewise
