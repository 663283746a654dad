#include "app/support_output.h"

#include "app/command_line.h"
#include "app/output.h"
#include "core/analysis/preparation/name_index.h"
#include "core/analysis/support/support_export.h"
#include "core/formats/input_text.h"
#include "core/tree/topology.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace cladewise {
namespace {

QJsonObject splitJson(const SupportResults& results, std::size_t split) {
    using enum SupportMeasure;
    QJsonObject json;
    json[u"taxa"] = QJsonArray::fromStringList(results.namesOf(results.splits[split]));
    for (const auto& [measure, values] : results.values) {
        if (!std::isnan(values[split])) {
            json[keywordOf(measure)] = values[split];
        }
    }
    if (results.has(LogRatio)) {
        QJsonObject popper;
        popper[u"S"] = results.value(Severity, split);
        popper[u"E"] = results.value(Severity, split);
        popper[u"S_prime"] = results.value(BayesOdds, split);
        popper[u"E_prime"] = results.value(BayesOdds, split);
        popper[u"C"] = results.value(Corroboration, split);
        json[u"popper"] = popper;
        json[keywordOf(BayesOdds)] = results.value(BayesOdds, split);
    }
    return json;
}

QStringList tipsOf(const Tree& tree, NodeIndex clade) {
    return nodeNames(tree, tipsBelow(tree, clade));
}

} // namespace

QJsonObject toJson(const SupportResults& results) {
    QJsonObject json;
    json[u"taxa"] = QJsonArray::fromStringList(results.taxa);
    if (results.parsimony && results.ncm) {
        json[u"length"] = results.parsimony->score;
        json[u"shortest_binary_trees"] = static_cast<double>(results.parsimony->trees.size());
        json[u"more_shortest_trees"] = results.parsimony->hasMoreTrees;
        json[u"ncm_loglik"] = results.ncm->score;
        json[u"best_ncm_binary_trees"] = static_cast<double>(results.ncm->trees.size());
        json[u"more_best_ncm_trees"] = results.ncm->hasMoreTrees;
        json[u"seed"] = QString::number(results.request.seed);
    }
    if (results.agreement) {
        QJsonObject runs;
        runs[u"converged"] = results.agreement->hasConverged();
        runs[u"average_sd"] = results.agreement->averageDeviation;
        runs[u"greatest_sd"] = results.agreement->greatestDeviation;
        runs[u"trees"] = static_cast<double>(results.agreement->treeCount);
        json[u"posterior_runs"] = runs;
    }
    QJsonArray splits;
    for (std::size_t split = 0; split < results.splits.size(); ++split) {
        splits << splitJson(results, split);
    }
    json[u"splits"] = splits;
    return json;
}

void printSupport(const SupportResults& results, const QStringList& outgroup) {
    OutputTable table{{CommandLine::tr("clade"), CommandLine::tr("size")}};
    for (const auto& [measure, values] : results.values) {
        table.headings << keywordOf(measure);
    }
    const TaxonSet root = results.taxaNamed(outgroup);
    for (std::size_t split = 0; split < results.splits.size(); ++split) {
        const TaxonSet clade = cladeOf(results.splits[split], root);
        std::vector<OutputCell> row{listOf(results.namesOf(clade), 3),
                                    static_cast<double>(clade.size())};
        bool isSupported = false;
        for (const auto& [measure, values] : results.values) {
            row.emplace_back(values[split]);
            isSupported = isSupported || values[split] > neutralValue(measure);
        }
        if (isSupported) {
            table.rows.push_back(std::move(row));
        }
    }
    std::ranges::stable_sort(table.rows, std::greater(), [](const std::vector<OutputCell>& row) {
        return std::get<double>(row[1]);
    });
    if (!table.rows.empty()) {
        printTable(table);
        printLine();
    }
    for (const QString& sentence : describe(results)) {
        printLine(sentence);
    }
}

QJsonObject toJson(const CollapsePlan& plan, const Tree& tree) {
    QJsonArray clades;
    for (const NodeIndex clade : plan.clades) {
        clades << QJsonArray::fromStringList(tipsOf(tree, clade));
    }
    QJsonObject json;
    json[u"weak_branches"] = static_cast<double>(plan.weakCount);
    json[u"clades"] = clades;
    json[u"species_lost"] = plan.speciesLost;
    return json;
}

void printPlan(const CollapsePlan& plan, const Tree& tree) {
    printLine(plan.describe());
    for (const NodeIndex clade : plan.clades) {
        printLine(QStringLiteral("  ") + listOf(tipsOf(tree, clade)));
    }
}

} // namespace cladewise
