#include "app/option_values.h"

#include "core/analysis/constraint_text.h"
#include "core/analysis/rate_table.h"
#include "core/formats/delimited_text.h"
#include "core/formats/numbers.h"

#include <QStringList>

#include <algorithm>
#include <cmath>

namespace cladewise {
namespace {

/// Empty if any is not a number.
std::vector<double> numbersIn(const std::string& text) {
    std::vector<double> numbers;
    for (const QString& part : QString::fromStdString(text).split(u',')) {
        const std::optional<double> number = parseNumber(part.trimmed().toStdString());
        if (!number) {
            return {};
        }
        numbers.push_back(*number);
    }
    return numbers;
}

std::vector<std::optional<double>> namedValues(const std::string& text, const Model& model) {
    const QStringList names = parameterNames(model);
    std::vector<std::optional<double>> values(model.parameterNames().size());
    for (const QString& entry : QString::fromStdString(text).split(u',')) {
        const QString name = entry.section(u'=', 0, 0).trimmed();
        const std::optional<double> value =
            parseNumber(entry.section(u'=', 1).trimmed().toStdString());
        if (!value || *value < 0) {
            throw UsageError(CommandLine::tr("Expected a name and a number of at least 0, as in "
                                             "%1=0.1, but found \"%2\".")
                                 .arg(names.front(), entry));
        }
        if (std::exchange(values[parameterNamed(name, model)], value)) {
            throw UsageError(CommandLine::tr("%1 is given twice.").arg(name));
        }
    }
    return values;
}

} // namespace

std::array<double, observedStateCount> parseSampling(const std::string& text) {
    const std::vector<double> fractions = numbersIn(text);
    if (fractions.empty() || fractions.size() > observedStateCount ||
        std::ranges::min(fractions) <= 0 || std::ranges::max(fractions) > 1) {
        throw UsageError(CommandLine::tr(
            "--sampling takes one or two fractions above 0 and at most 1, as in 0.7,0.45."));
    }
    return {fractions.front(), fractions.back()};
}

double parseThreshold(const std::string& text) {
    const std::optional<double> threshold = parseNumber(text);
    if (!threshold) {
        throw UsageError(CommandLine::tr("--threshold takes a number, as in 0.15."));
    }
    return *threshold;
}

std::vector<int> parseSpeciesTotals(const std::string& text) {
    const std::vector<double> totals = numbersIn(text);
    const auto isCount = [](double total) {
        return total >= 1 && total <= maxSpeciesTotal && total == std::floor(total);
    };
    // "1,000" is one number with a separator, not a total of 0.
    if (totals.empty() || totals.size() > observedStateCount ||
        !std::ranges::all_of(totals, isCount) || text.find(",0") != std::string::npos) {
        throw UsageError(CommandLine::tr("--species-totals takes one or two whole numbers without "
                                         "thousands separators, as in 1350 or 1200,150."));
    }
    return {totals.begin(), totals.end()};
}

QStringList parseList(const std::string& text) {
    return splitList(QString::fromStdString(text));
}

std::array<QString, observedStateCount> parseStateNames(const std::string& text) {
    const QStringList names = parseList(text);
    if (names.size() != observedStateCount) {
        throw UsageError(
            CommandLine::tr("--state-names takes two names, as in \"eggs,live young\"."));
    }
    return {names[0], names[1]};
}

std::map<QString, QString> parseNameMatches(const std::string& text) {
    std::map<QString, QString> matches;
    for (const QString& entry : parseList(text)) {
        const QString name = entry.section(u'=', 0, 0).trimmed();
        const QString tip = entry.section(u'=', 1).trimmed();
        if (name.isEmpty() || tip.isEmpty()) {
            throw UsageError(
                CommandLine::tr("--match takes a name in the table and the tip that it "
                                "means, as in Larus_fuscos=Larus_fuscus."));
        }
        matches[name] = tip;
    }
    return matches;
}

void parseRoot(const std::string& text, Convention& convention) {
    const std::vector<double> weights = numbersIn(text);
    const QString name = QString::fromStdString(text).toLower();
    if (name == u"fitzjohn") {
        convention.root = RootRule::FitzJohn;
    } else if (name == u"flat") {
        convention.root = RootRule::Flat;
    } else if (name == u"equilibrium") {
        convention.root = RootRule::Equilibrium;
    } else if (weights.size() == observedStateCount && std::ranges::min(weights) >= 0 &&
               std::ranges::max(weights) > 0) {
        const double total = weights[0] + weights[1];
        convention.root = RootRule::Given;
        convention.rootWeights = {weights[0] / total, weights[1] / total};
    } else {
        throw UsageError(CommandLine::tr(
            "--root takes fitzjohn, flat, equilibrium, or two weights, as in 0.3,0.7."));
    }
}

std::vector<double> parseRates(const std::string& text, const Model& model,
                               const Constraints& constraints) {
    return completeRates(namedValues(text, model), constraints, model);
}

std::vector<std::optional<double>> parsePriorMeans(const std::string& text, const Model& model) {
    const std::optional<double> common = parseNumber(text);
    std::vector<std::optional<double>> means =
        common ? std::vector(model.parameterNames().size(), common) : namedValues(text, model);
    if (std::ranges::any_of(means, [](const auto& mean) { return mean && *mean <= 0; })) {
        throw UsageError(CommandLine::tr("A prior's mean must be above 0."));
    }
    return means;
}

Part parsePart(const std::string& text) {
    const QString given = QString::fromStdString(text);
    const std::size_t number = given.section(u'/', 0, 0).toUInt();
    const std::size_t count = given.section(u'/', 1).toUInt();
    if (number < 1 || number > count) {
        throw UsageError(CommandLine::tr("--part takes I/N with I from 1 to N, as in 3/10."));
    }
    return {number - 1, count};
}

} // namespace cladewise
