#include "app/commands.h"
#include "app/common_options.h"
#include "app/output.h"
#include "app/posterior_output.h"
#include "app/prior_options.h"
#include "core/analysis/recorded_run.h"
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

Part parsePart(const std::string& text) {
    const QString given = QString::fromStdString(text);
    const std::size_t number = given.section(u'/', 0, 0).toUInt();
    const std::size_t count = given.section(u'/', 1).toUInt();
    if (number < 1 || number > count) {
        throw UsageError(CommandLine::tr("--part takes I/N with I from 1 to N, as in 3/10."));
    }
    return {number - 1, count};
}

/// The command line without the options that leave the draws alone, so that logs are the same
/// wherever and however they were made.
QString originOf(const QStringList& arguments) {
    const QStringList flags{QStringLiteral("--json"), QStringLiteral("--resume")};
    const QStringList withValue{QStringLiteral("--out"), QStringLiteral("--part"),
                                QStringLiteral("--threads")};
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

class McmcCommand : public Command {
public:
    const char* name() const override { return "mcmc"; }
    QString help() const override { return CommandLine::tr("The posterior of BiSSE's rates."); }
    void addOptions(const Options& options) override;
    ExitStatus run(const QStringList& arguments) const override;

private:
    void requireConsistentOptions() const;
    RunPlan planFor(const Alternatives& data, std::uint64_t seed,
                    const QStringList& arguments) const;

    CommonOptions common_;
    McmcOptions sampling_; ///< Without what `common_` holds.
    std::vector<std::string> otherClades_;
    std::string out_;
    bool resume_ = false;
    Part part_;
};

void McmcCommand::addOptions(const Options& options) {
    constexpr std::size_t maxChains = 256;
    constexpr std::size_t maxSteps = 10'000'000;
    constexpr double maxEss = 1e6;
    addCommonOptions(options, common_, ModelChoice::BisseOnly);
    const Option ess = options.number(
        "--ess", "N", sampling_.targetEss, 1, maxEss,
        CommandLine::tr("Run until converged, with N effective draws of every rate. Default: %1.")
            .arg(sampling_.targetEss));
    const Option steps = options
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
    addPriorOptions(options, sampling_.priors);
    options.texts("--other-clades", "FILE", otherClades_,
                  CommandLine::tr("Alternatives to the --clades table, pooled equally with it."));

    const Options files = options.section(CommandLine::tr("Logs and long runs"));
    const Option out = files.text(
        "--out", "DIR", out_,
        CommandLine::tr("Write each chain's draws there, as logs for Tracer, and checkpoints."));
    files
        .flag("--resume", resume_,
              CommandLine::tr("Carry on from the checkpoint there, if there is one."))
        .needs(out);
    files
        .value(
            "--part", "I/N", [this](const std::string& text) { part_ = parsePart(text); },
            CommandLine::tr("Run only the Ith of N shares of the chains, for merge to join. Give "
                            "all the same --seed."))
        .needs(out)
        .needs(steps);
}

void McmcCommand::requireConsistentOptions() const {
    if (common_.constraints.freeParameters(rateCount).empty()) {
        throw UsageError(CommandLine::tr("--constrain leaves no rate to sample."));
    }
    if (sampling_.sampler == SamplerKind::ReversibleJump && !common_.constraints.empty()) {
        throw UsageError(CommandLine::tr("--average-models does not take --constrain."));
    }
    if (part_.count > 1 && !common_.seed) {
        throw UsageError(CommandLine::tr("--part needs --seed, the same for every part."));
    }
    if (!otherClades_.empty() && common_.data.clades.empty()) {
        throw UsageError(CommandLine::tr("--other-clades needs --clades."));
    }
    requireOnePriorForTies(sampling_.priors, common_.constraints);
}

RunPlan McmcCommand::planFor(const Alternatives& data, std::uint64_t seed,
                             const QStringList& arguments) const {
    McmcOptions options = sampling_;
    options.convention = common_.convention;
    options.constraints = common_.constraints;
    options.threads = common_.threads;
    options.seed = seed;
    std::ranges::copy(priorsOf(data.dataSets, options), options.priors.begin());
    return {options, digestOf(data.dataSets), data.names,
            QStringList(originOf(arguments)) + describeSettings(options)};
}

ExitStatus McmcCommand::run(const QStringList& arguments) const {
    requireConsistentOptions();
    const Alternatives data = loadAlternatives(common_.data, otherClades_);
    const QString folder = partFolder(QString::fromStdString(out_), part_);
    const std::optional<Checkpoint> saved = resume_ ? readCheckpoint(folder) : std::nullopt;
    const RunPlan plan = planFor(
        data, common_.seed.value_or(saved ? saved->plan.options.seed : common_.chooseSeed()),
        arguments);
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
    const McmcResult result =
        out_.empty() ? runMcmc(data.dataSets, plan.options, control, progress)
                     : runRecorded(data.dataSets, plan, part_, folder, control, progress);
    printPosterior(result, plan, common_.json);
    if (result.ending == McmcEnding::Failed) {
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

} // namespace

std::shared_ptr<Command> mcmcCommand() {
    return std::make_shared<McmcCommand>();
}

} // namespace cladewise
