#include "app/common_options.h"

#include "app/option_values.h"
#include "core/analysis/constraint_text.h"
#include "core/formats/project_envelope.h"

#include <QRandomGenerator>

#include <limits>

namespace cladewise {
namespace {

void addModelOptions(const Options& options, CommonOptions& common, ModelChoice choice) {
    addModelOption(options, common.model, choice);
    options.value(
        "--constrain", "NAME=NAME|X,...",
        [&common](const std::string& text) {
            common.constraints =
                parseConstraints(QString::fromStdString(text), Model(common.model));
            common.hasOwnConstraints = true;
        },
        CommandLine::tr(
            "Tie or fix rates: lambda1=lambda0,mu0=0. An empty text frees a project's."));
}

void addConventionOptions(const Options& options, CommonOptions& common) {
    Convention& convention = common.convention;
    options.value(
        "--sampling", "F0,F1",
        [&](const std::string& text) {
            convention.sampling = parseSampling(text);
            common.hasOwnSampling = true;
            common.data.base.speciesTotals.clear();
        },
        CommandLine::tr("The share of species in each state that the tree stands for. One value "
                        "serves both."));
    options.value(
        "--root", "RULE", [&](const std::string& text) { parseRoot(text, convention); },
        CommandLine::tr("Weights of the root's states: fitzjohn (the default), flat, equilibrium, "
                        "or P0,P1."));
    const Option no = options.flag(
        "--no-survival", [&] { convention.conditionOnSurvival = false; },
        CommandLine::tr("Do not condition on both crown lineages surviving."));
    options
        .flag(
            "--survival", [&] { convention.conditionOnSurvival = true; },
            CommandLine::tr("Condition on it, whatever the project says."))
        .excludes(no);
}

} // namespace

std::uint64_t RunOptions::chooseSeed() const {
    return seed.value_or(QRandomGenerator::global()->bounded(1'000'000'000U));
}

Convention CommonOptions::conventionWith(
    const std::optional<std::array<double, observedStateCount>>& sampling) const {
    if (sampling && hasOwnSampling) {
        throw UsageError(CommandLine::tr("Give --sampling or --species-totals, not both."));
    }
    Convention used = convention;
    used.sampling = sampling.value_or(convention.sampling);
    return used;
}

void CommonOptions::requireConstraintsOfModel() const {
    if (project && model != project->project.options.model && !constraints.empty() &&
        !hasOwnConstraints) {
        throw UsageError(
            CommandLine::tr("The project's constraints name its own model's rates. With "
                            "another --model, give --constrain too. It may be empty."));
    }
}

void addModelOption(const Options& options, ModelKind& target, ModelChoice choice) {
    QStringList names;
    for (const ModelKind model : modelKinds) {
        names << QString::fromLatin1(keywordOf(model));
    }
    options.choice(
        "--model", choice == ModelChoice::AnyModel ? names : names.first(1),
        [&target](std::size_t index) { target = modelKinds.at(index); },
        CommandLine::tr("Default: bisse."));
}

void addRunOptions(const Options& options, RunOptions& run) {
    constexpr std::size_t maxThreads = 1024;
    options.flag("--json", run.json, CommandLine::tr("Print one JSON object instead of a table."));
    options.count("--threads", run.threads, 1, maxThreads,
                  CommandLine::tr("Default: all cores. Results do not depend on it."));
    options.count("--seed", run.seed, 0, std::numeric_limits<std::uint64_t>::max(),
                  CommandLine::tr("Makes random results repeatable."));
}

void addProjectOptions(const Options& options, ProjectOptions& given,
                       const ProjectDefaults& defaults) {
    const auto open = [&given, defaults](const std::string& text) {
        given.projectPath = QString::fromStdString(text);
        if (!looksLikeProject(given.projectPath)) {
            throw UsageError(CommandLine::tr("%1 is neither an option nor a project file. Data "
                                             "files follow an option, as in --tree FILE.")
                                 .arg(given.projectPath));
        }
        given.project = loadProject(given.projectPath);
        given.data.base = given.project->project.study;
        if (defaults) {
            defaults(given.project->project);
        }
    };
    options.value("project", "FILE", open,
                  CommandLine::tr("A saved project. Options override its data and settings."));
    addRunOptions(options, given);
    addDataOptions(options, given.data);
}

void addCommonOptions(const Options& options, CommonOptions& common, ModelChoice choice,
                      const ProjectDefaults& defaults) {
    addProjectOptions(options, common, [&common, choice, defaults](const Project& project) {
        common.convention = project.options.convention;
        if (choice != ModelChoice::None) {
            common.model = project.options.model;
            common.constraints = project.options.constraints;
        }
        if (defaults) {
            defaults(project);
        }
    });
    const Options model = options.section(CommandLine::tr("Model"));
    if (choice != ModelChoice::None) {
        addModelOptions(model, common, choice);
    }
    addConventionOptions(model, common);
}

} // namespace cladewise
