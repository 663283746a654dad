#include "core/analysis/support/sample_splits.h"

#include "core/base/log_space.h"
#include "core/formats/input_limits.h"
#include "core/formats/input_text.h"
#include "core/formats/names.h"
#include "core/formats/tree_reader.h"
#include "core/formats/tree_sample.h"
#include "core/support/cladogram.h"

#include <algorithm>
#include <ranges>
#include <unordered_map>

namespace cladewise {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(TreeSample)
};

class SampleReader {
public:
    SampleReader(const TreeSample& sample, const QStringList& taxa)
        : sample_(sample), taxa_(taxa), names_(taxa) {}

    /// Each once, with the highest value written on a node that has it, or minus infinity.
    SplitValues splitsOf(const Phylogram& tree, std::size_t number) {
        std::vector<NodeIndex> parents(tree.size());
        std::ranges::transform(tree, parents.begin(), &Branch::parent);
        SplitValues found;
        for (NodeIndex node = 0;
             Split & split : splitsOfNodes(parents, taxaOfNodes(tree, number),
                                           static_cast<std::size_t>(taxa_.size()))) {
            const Branch& branch = tree[node++];
            if (!isTrivial(split)) {
                double& value = found.try_emplace(std::move(split), -infinity).first->second;
                if (number == 1) {
                    value = std::max(
                        value, writtenSupport(branch.name, branch.comments).value_or(-infinity));
                }
            }
        }
        return found;
    }

private:
    std::vector<std::size_t> taxaOfNodes(const Phylogram& tree, std::size_t number) {
        std::vector<std::size_t> taxa(tree.size(), noTaxon);
        std::vector<int> counts(static_cast<std::size_t>(taxa_.size()));
        for (NodeIndex node = 0; node < tree.size(); ++node) {
            if (isTip(tree, node)) {
                const auto [entry, isNew] = known_.try_emplace(tree[node].name);
                taxa[node] = entry->second = isNew ? names_.find(tree[node].name) : entry->second;
            }
            if (taxa[node] != noTaxon) {
                ++counts[taxa[node]];
            }
        }
        QStringList faulty;
        for (qsizetype taxon = 0; const int count : counts) {
            if (count != 1) {
                faulty << taxa_[taxon];
            }
            ++taxon;
        }
        if (!faulty.isEmpty()) {
            throw FileError(aboutFile(
                sample_.path,
                Text::tr("Each tree needs one tip for each taxon of the matrix, or without a "
                         "matrix of the first tree. Tree %1 lacks or repeats: %2.")
                    .arg(QString::number(number), listOf(faulty))));
        }
        return taxa;
    }

    const TreeSample& sample_;
    const QStringList& taxa_;
    TaxonNames names_;
    std::unordered_map<std::string, std::size_t> known_;
};

} // namespace

TaxonNames::TaxonNames(const QStringList& taxa) {
    for (std::size_t taxon = 0; const QString& name : taxa) {
        spaced_.try_emplace(spacedName(name), taxon);
        if (const auto [entry, isNew] = folded_.try_emplace(foldedName(name), taxon); !isNew) {
            entry->second = noTaxon;
        }
        ++taxon;
    }
}

std::size_t TaxonNames::find(const std::string& name) const {
    if (const auto exact = spaced_.find(spacedName(QString::fromStdString(name)));
        exact != spaced_.end()) {
        return exact->second;
    }
    const auto folded = folded_.find(foldedName(QString::fromStdString(name)));
    return folded == folded_.end() ? noTaxon : folded->second;
}

QStringList taxaOf(const TreeSample& sample) {
    QStringList taxa;
    for (NodeIndex node = 0; node < sample.first.size(); ++node) {
        if (isTip(sample.first, node)) {
            taxa << QString::fromStdString(sample.first[node].name);
        }
    }
    if (taxa.size() < 4 || taxa.size() > maxSupportTaxa) {
        throw FileError(aboutFile(sample.path, taxa.size() < 4
                                                   ? Text::tr("The trees need at least four tips.")
                                                   : pastLimit(Input::tr("tips"), maxSupportTaxa)));
    }
    return taxa;
}

SampleSupport sampleSupport(const TreeSample& sample, const QStringList& taxa, double burnIn,
                            const Workers& workers) {
    SampleReader splits(sample, taxa);
    const auto dropped = static_cast<std::size_t>(burnIn * static_cast<double>(sample.treeCount));
    SplitValues first = splits.splitsOf(sample.first, 1);
    bool areAlike = true;
    double total = 0;
    SplitValues shares;
    TreeReader reader(sample.bytes, sample.path);
    for (std::size_t number = 1; const std::optional<Phylogram> tree = reader.next(); ++number) {
        workers.throwIfStopped();
        const SplitValues own = splits.splitsOf(*tree, number);
        areAlike = areAlike && std::ranges::equal(own | std::views::keys, first | std::views::keys);
        if (number > dropped) {
            total += sample.weights[number - 1];
            for (const Split& split : own | std::views::keys) {
                shares[split] += sample.weights[number - 1];
            }
        }
    }
    // MrBayes writes its consensus twice, the first time with its values.
    std::erase_if(first, [](const auto& entry) { return entry.second == -infinity; });
    if (areAlike && !first.empty()) {
        return {SupportMeasure::FileValues, first};
    }
    if (sample.treeCount == 1 || total == 0) {
        throw FileError(
            aboutFile(sample.path, Text::tr("Support needs many trees, or one with values on its "
                                            "nodes. This file has neither.")));
    }
    for (double& share : shares | std::views::values) {
        share /= total;
    }
    return {SupportMeasure::Sample, shares};
}

} // namespace cladewise
