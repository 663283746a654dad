#include "app/mcmc_command.h"

#include "app/commands.h"
#include "app/option_values.h"
#include "app/output.h"
#include "app/posterior_output.h"
#include "app/prior_options.h"
#include "core/analysis/recorded_run.h"
#include "core/analysis/state_comments.h"
#include "core/analysis/trace_logs.h"

#include <QElapsedTimer>

#include <algorithm>
#include <cmath>

namespace cladewise {
namespace {

class ProgressPrinter : public McmcObserver {
public:
    ProgressPrinter() { sinceMessage_.start(); }

    void drawn(std::size_t /*chain*/, const Draw& /*draw*/, bool /*warmingUp*/) override {}

    void progressed(const McmcProgress& progress) override {
        constexpr qint64 messageInterval = 5000;
        if (sinceMessage_.hasExpired(messageInterval) && progress.secondsLeft) {
            sinceMessage_.start();
            const QString format = progress.warmingUp
                                       ? CommandLine::tr("Warming up: %1% done, about %2 s left.")
                                       : CommandLine::tr("Sampling: %1% done, about %2 s left.");
            printMessage(format.arg(std::lround(100 * progress.fraction))
                             .arg(std::lround(*progress.secondsLeft)));
        }
    }

private:
    QElapsedTimer sinceMessage_;
};

/// The command line without the options that leave the draws alone, so that logs are the same
/// wherever and however they were made.
QString originOf(const QStringList& arguments) {
    const QStringList flags{QStringLiteral("--json"), QStringLiteral("--resume"),
                            QStringLiteral("--overwrite")};
    const QStringList withValue{QStringLiteral("--out"), QStringLiteral("--part"),
                                QStringLiteral("--threads"), QStringLiteral("--save")};
    QStringList kept{QStringLiteral("Cladewise " CLADEWISE_VERSION ":")};
    for (qsizetype index = 0; index < arguments.size(); ++index) {
        const QString& argument = arguments[index];
        if (withValue.contains(argument)) {
            ++index;
        } else if (!flags.contains(argument) && !withValue.contains(argument.section(u'=', 0, 0))) {
            kept << argument;
        }
    }
    return kept.join(u' ');
}

RunPlan planFor(const RunRecord& run, const Alternatives& data, std::size_t threads,
                const QStringList& arguments) {
    McmcOptions options = run.request.options;
    options.threads = threads;
    std::ranges::copy(priorsOf(data.dataSets, options), options.priors.begin());
    return {options, digestOf(data.dataSets), data.names,
            QStringList(originOf(arguments)) + stateComments(run.stateNames) +
                describeSettings(options)};
}

} // namespace

void McmcCommand::addOptions(const Options& options) {
    constexpr std::size_t maxChains = 256;
    constexpr std::size_t maxSteps = 10'000'000;
    constexpr double maxEss = 1e7;
    addPosteriorOptions(options, common_, modelChoice(),
                        [this](const Project& project) { sampling_ = project.options; });
    const auto readEss = [this](double target) {
        sampling_.targetEss = target;
        sampling_.steps.reset();
    };
    const Option ess = options.number(
        "--ess", "N", 1, maxEss, readEss,
        CommandLine::tr("Run until converged, with N effective draws of every rate. Default: %1.")
            .arg(sampling_.targetEss));
    options
        .count("--steps", sampling_.steps, 1, maxSteps,
               CommandLine::tr("Instead, keep N draws from each chain."))
        .excludes(ess);
    options.count("--chains", sampling_.chains, 1, maxChains,
                  CommandLine::tr("For each tree. Default: %1.").arg(sampling_.chains));
    const Option sampler = options.choice(
        "--sampler", {QStringLiteral("adaptive"), QStringLiteral("slice")},
        [this](std::size_t index) { sampling_.sampler = static_cast<SamplerKind>(index); },
        CommandLine::tr("Default: adaptive. slice is the paper's, and far slower."));
    options
        .flag(
            "--average-models", [this] { sampling_.sampler = SamplerKind::ReversibleJump; },
            CommandLine::tr("Jump between BiSSE's eight submodels, for their probabilities and a "
                            "posterior averaged over them."))
        .excludes(sampler);

    const Options files = options.section(CommandLine::tr("Logs and long runs"));
    const Option out = files.text(
        "--out", "DIR", out_,
        CommandLine::tr("Write each chain's draws there, as logs for Tracer, and checkpoints."));
    files
        .flag("--resume", resume_,
              CommandLine::tr("Carry on from the checkpoint there, if there is one."))
        .needs(out);
    const Option save = addSaveOptions(
        files, save_,
        CommandLine::tr("Save the data, settings and results as a project, which the "
                        "window opens."));
    if (takesParts()) {
        files
            .value(
                "--part", "I/N", [this](const std::string& text) { part_ = parsePart(text); },
                CommandLine::tr("Run only the Ith of N shares of the chains, for merge to join. "
                                "Give all the same --seed."))
            .needs(out)
            .excludes(save);
    }
}

void McmcCommand::requireConsistentOptions() const {
    common_.requireConstraintsOfModel();
    const std::size_t count = parametersOf(common_.model).size();
    const bool averages = sampling_.sampler == SamplerKind::ReversibleJump;
    const Constraints constraints =
        averages && !common_.hasOwnConstraints ? Constraints() : common_.constraints;
    if (constraints.freeParameters(count).empty()) {
        throw UsageError(CommandLine::tr("--constrain leaves no rate to sample."));
    }
    if (averages && !constraints.empty()) {
        throw UsageError(CommandLine::tr("--average-models does not take --constrain."));
    }
    if (averages && common_.model != ModelKind::Bisse) {
        throw UsageError(CommandLine::tr("--average-models is for the submodels of BiSSE."));
    }
    if (part_.count > 1 && !sampling_.steps) {
        throw UsageError(CommandLine::tr("--part requires --steps."));
    }
    if (part_.count > 1 && !common_.seed && !common_.project) {
        throw UsageError(CommandLine::tr("--part needs --seed, the same for every part."));
    }
    requireOnePriorForTies(common_.priors, constraints, common_.model);
}

Project McmcCommand::projectFor(const Study& study, const Alternatives& data,
                                const std::optional<Checkpoint>& saved) const {
    Project project = common_.projectFor(study, data);
    McmcOptions& options = project.options;
    options.sampler = sampling_.sampler;
    options.chains = sampling_.chains;
    options.targetEss = sampling_.targetEss;
    options.steps = sampling_.steps;
    if (saved && !common_.seed) {
        options.seed = saved->plan.options.seed;
    }
    return project;
}

void McmcCommand::save(const Project& project, const RunRecord& run) const {
    if (save_.path.isEmpty() || drawCount(run.result->chains) == 0) {
        return;
    }
    ProjectFile file = common_.project.value_or(ProjectFile());
    file.project = project;
    file.lastRun = std::make_shared<const RunRecord>(run);
    saveProject(save_.path, file);
    printMessage(CommandLine::tr("Saved %1.").arg(save_.path));
}

void McmcCommand::conclude(const Project& project, const Alternatives& /*data*/,
                           const RunPlan& plan, const RunRecord& run) const {
    printPosterior(*run.result, plan, run.stateNames, common_.json);
    save(project, run);
}

ExitStatus McmcCommand::run(const QStringList& arguments) const {
    requireConsistentOptions();
    save_.requireRoom(common_);
    const Study given = common_.study();
    const Alternatives data = loadAlternatives(given);
    const QString folder = partFolder(QString::fromStdString(out_), part_);
    const std::optional<Checkpoint> saved = resume_ ? readCheckpoint(folder) : std::nullopt;
    const Project project = projectFor(given, data, saved);
    RunRecord record{RunRequest::of(project), prepare(given).stateNames, {}, data.names, {}};
    const RunPlan plan = planFor(record, data, common_.threads, arguments);
    if (part_.count > plan.chainCount()) {
        throw UsageError(
            CommandLine::tr("There are %1 chains, so there can be at most as many parts.")
                .arg(plan.chainCount()));
    }
    printMessage(describeSettings(plan.options).join(u'\n'));
    if (resume_) {
        printMessage(
            saved ? CommandLine::tr("The checkpoint is at step %1.").arg(saved->state.keptSteps)
                  : CommandLine::tr("There is no checkpoint, so the run starts afresh."));
    }
    if (!out_.empty() && !saved) {
        reportEarlierLogs(clearRunFolder(folder));
    }

    RunControl control;
    ProgressPrinter progress;
    record.priors = priorsInUse(plan.options);
    record.result = std::make_shared<const McmcResult>(
        out_.empty() ? runMcmc(data.dataSets, plan.options, control, progress)
                     : runRecorded(data.dataSets, plan, part_, folder, control, progress));
    conclude(project, data, plan, record);
    if (record.result->ending == McmcEnding::Failed) {
        return RefusedInput;
    }
    if (part_.count > 1 && common_.json) {
        QJsonObject json;
        json[u"part"] = static_cast<qint64>(part_.index + 1);
        json[u"parts"] = static_cast<qint64>(part_.count);
        printJson(json, plan.options.convention);
    }
    return Success;
}

std::shared_ptr<Command> mcmcCommand() {
    return std::make_shared<McmcCommand>();
}

} // namespace cladewise
