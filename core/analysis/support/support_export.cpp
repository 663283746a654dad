#include "core/analysis/support/support_export.h"

#include <algorithm>

namespace cladewise {

OutputTable supportTable(const SupportResults& results, const QStringList& outgroup) {
    const std::vector<SupportMeasure> measures = results.measures();
    const TaxonSet root = results.taxaNamed(outgroup);
    OutputTable table{{QStringLiteral("taxa"), QStringLiteral("size")}};
    for (const SupportMeasure measure : measures) {
        table.headings << keywordOf(measure);
    }
    for (std::size_t split = 0; split < results.splits.size(); ++split) {
        const TaxonSet clade = cladeOf(results.splits[split], root);
        std::vector<OutputCell> row{results.namesOf(clade).join(u", "),
                                    static_cast<double>(clade.size())};
        for (const SupportMeasure measure : measures) {
            row.emplace_back(results.value(measure, split));
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

OutputTree outputTree(const SupportTree& tree) {
    const auto& [rooted, splits] = tree.cladogram;
    OutputTree output{rooted, {}, std::vector<std::string>(rooted.nodeCount()), false};
    for (const NodeIndex node : rooted.nodes()) {
        const auto value = tree.values.find(splits[node]);
        output.names.push_back(value == tree.values.end()
                                   ? rooted.name(node)
                                   : QString::number(value->second).toStdString());
    }
    return output;
}

std::vector<OutputTree> bestTrees(const SupportResults& results, const SearchOutcome& search,
                                  const QStringList& outgroup) {
    std::vector<OutputTree> trees;
    for (const std::vector<std::size_t>& places : search.trees) {
        std::vector<Split> splits(places.size());
        std::ranges::transform(places, splits.begin(),
                               [&](std::size_t place) { return results.splits[place]; });
        trees.push_back(outputTree({{}, {}, results.cladogram(splits, outgroup), {}}));
    }
    return trees;
}

std::map<QString, QByteArray> supportFiles(const SupportResults& results,
                                           const QStringList& outgroup) {
    const QString tableName = QStringLiteral("clades.csv");
    std::map<QString, QByteArray> files{
        {tableName, tableBytes(supportTable(results, outgroup), tableName)}};
    const auto add = [&](const QString& name, const std::vector<OutputTree>& trees) {
        files[name + QStringLiteral(".nwk")] = treeBytes(trees, TreeFormat::Newick);
    };
    for (const SupportTree& tree : consensusTrees(results, outgroup)) {
        add(tree.keyword, {outputTree(tree)});
    }
    for (const auto& [measure, values] : results.values) {
        add(keywordOf(measure), {outputTree(supportTree(results, measure, outgroup))});
    }
    if (results.parsimony && results.ncm) {
        add(QStringLiteral("best_parsimony"), bestTrees(results, *results.parsimony, outgroup));
        add(QStringLiteral("best_ncm"), bestTrees(results, *results.ncm, outgroup));
    }
    return files;
}

} // namespace cladewise
