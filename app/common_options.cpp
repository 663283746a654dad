#include "app/common_options.h"

#include "app/option_values.h"
#include "core/analysis/constraint_text.h"

#include <QRandomGenerator>

#include <limits>

namespace cladewise {
namespace {

void addModelOptions(const Options& options, CommonOptions& common, ModelChoice choice) {
    // In the order of ModelKind.
    const QStringList names{QStringLiteral("bisse"), QStringLiteral("cid2"),
                            QStringLiteral("hisse"), QStringLiteral("cid4")};
    options.choice(
        "--model", choice == ModelChoice::AnyModel ? names : names.first(1),
        [&common](std::size_t index) { common.model = static_cast<ModelKind>(index); },
        CommandLine::tr("Default: bisse."));
    options.value(
        "--constrain", "NAME=NAME|X,...",
        [&common](const std::string& text) {
            common.constraints =
                parseConstraints(QString::fromStdString(text), Model(common.model));
        },
        CommandLine::tr("Tie or fix rates: lambda1=lambda0,mu0=0."));
}

void addConventionOptions(const Options& options, Convention& convention) {
    options.value(
        "--sampling", "F0,F1",
        [&](const std::string& text) { convention.sampling = parseSampling(text); },
        CommandLine::tr("The share of species in each state that the tree stands for. One value "
                        "serves both."));
    options.value(
        "--root", "RULE", [&](const std::string& text) { parseRoot(text, convention); },
        CommandLine::tr("Weights of the root's states: fitzjohn (the default), flat, equilibrium, "
                        "or P0,P1."));
    options.flag(
        "--no-survival", [&] { convention.conditionOnSurvival = false; },
        CommandLine::tr("Do not condition on both crown lineages surviving."));
}

} // namespace

std::uint64_t RunOptions::chooseSeed() const {
    return seed.value_or(QRandomGenerator::global()->bounded(1'000'000'000U));
}

void addRunOptions(const Options& options, RunOptions& run) {
    constexpr std::size_t maxThreads = 1024;
    options.flag("--json", run.json, CommandLine::tr("Print one JSON object instead of a table."));
    options.count("--threads", run.threads, 1, maxThreads,
                  CommandLine::tr("Default: all cores. Results do not depend on it."));
    options.count("--seed", run.seed, 0, std::numeric_limits<std::uint64_t>::max(),
                  CommandLine::tr("Makes random results repeatable."));
}

void addCommonOptions(const Options& options, CommonOptions& common, ModelChoice choice) {
    addRunOptions(options, common);
    addDataOptions(options, common.data);
    const Options model = options.section(CommandLine::tr("Model"));
    if (choice != ModelChoice::None) {
        addModelOptions(model, common, choice);
    }
    addConventionOptions(model, common.convention);
}

} // namespace cladewise
