#include "app/commands.h"
#include "app/common_options.h"
#include "app/option_values.h"
#include "app/output.h"
#include "core/analysis/convention_text.h"
#include "core/analysis/mcmc.h"
#include "core/analysis/trace_logs.h"

#include <QElapsedTimer>
#include <QJsonObject>

#include <cmath>

namespace cladewise {
namespace {

/// Writes the logs as the run goes, so that an interrupted run leaves its draws.
class ConsoleObserver : public McmcObserver {
public:
    explicit ConsoleObserver(TraceLogs* logs) : logs_(logs) { sinceMessage_.start(); }

    void drawn(std::size_t chain, const Draw& draw, bool warmingUp) override {
        if (logs_ != nullptr && !warmingUp) {
            logs_->append(chain, draw);
        }
    }

    void progressed(const McmcProgress& progress) override {
        if (logs_ != nullptr) {
            logs_->flush();
        }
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
    TraceLogs* logs_;
    QElapsedTimer sinceMessage_;
};

QStringList settingsText(const McmcOptions& options) {
    QStringList means;
    for (std::size_t index = 0; index < rateCount; ++index) {
        means << QStringLiteral("%1=%2")
                     .arg(quantityName(static_cast<Quantity>(index)))
                     .arg(options.priors[index]->mean(), 0, 'g', 4);
    }
    return {describe(options.convention),
            CommandLine::tr("Exponential priors with means %1.").arg(means.join(u", ")),
            CommandLine::tr("Seed %1.").arg(options.seed)};
}

QJsonObject toJson(const Summary& summary) {
    QJsonObject json;
    json[u"mean"] = summary.mean;
    json[u"sd"] = summary.sd;
    json[u"median"] = summary.median;
    json[u"q025"] = summary.lower;
    json[u"q975"] = summary.upper;
    json[u"ess"] = summary.bulkEss;
    json[u"ess_tail"] = summary.tailEss;
    json[u"rhat"] = summary.rhat;
    return json;
}

QJsonObject toJson(const McmcResult& result, const McmcOptions& options) {
    QJsonObject summaries;
    QJsonObject priorMeans;
    for (std::size_t index = 0; index < summarisedCount; ++index) {
        const QString name = quantityName(static_cast<Quantity>(index));
        summaries[name] = toJson(result.summary.quantities[index]);
        if (index < rateCount) {
            priorMeans[name] = options.priors[index]->mean();
        }
    }
    QJsonObject json;
    json[u"summary"] = summaries;
    json[u"p_r1_gt_r0"] = result.summary.probabilityR1AboveR0;
    json[u"p_q10_gt_q01"] = result.summary.probabilityQ10AboveQ01;
    json[u"converged"] = result.ending == McmcEnding::Converged;
    json[u"draws"] = static_cast<qint64>(result.summary.drawCount);
    json[u"prior_means"] = priorMeans;
    json[u"seed"] = static_cast<qint64>(options.seed);
    return json;
}

void printRow(const QString& name, const QStringList& cells) {
    QString line = name.leftJustified(8);
    for (const QString& cell : cells) {
        line += cell.rightJustified(11);
    }
    printLine(line);
}

void printTable(const PosteriorSummary& posterior) {
    printRow({}, {CommandLine::tr("mean"), CommandLine::tr("sd"), CommandLine::tr("2.5%"),
                  CommandLine::tr("median"), CommandLine::tr("97.5%"), CommandLine::tr("ESS"),
                  CommandLine::tr("R-hat")});
    for (std::size_t index = 0; index < summarisedCount; ++index) {
        const Summary& summary = posterior.quantities[index];
        QStringList cells;
        for (const double value :
             {summary.mean, summary.sd, summary.lower, summary.median, summary.upper}) {
            cells << QString::number(value, 'g', 4);
        }
        cells << QString::number(summary.bulkEss, 'f', 0) << QString::number(summary.rhat, 'f', 3);
        printRow(quantityName(static_cast<Quantity>(index)), cells);
    }
    printLine();
    printLine(QStringLiteral("P(r1 > r0)   = %1").arg(posterior.probabilityR1AboveR0, 0, 'f', 3));
    printLine(QStringLiteral("P(q10 > q01) = %1").arg(posterior.probabilityQ10AboveQ01, 0, 'f', 3));
}

class McmcCommand : public Command {
public:
    const char* name() const override { return "mcmc"; }
    QString help() const override { return CommandLine::tr("The posterior of BiSSE's rates."); }
    void addOptions(const Options& options) override;
    ExitStatus run(const QStringList& arguments) const override;

private:
    CommonOptions common_;
    McmcOptions sampling_; ///< Without what `common_` holds.
    std::string out_;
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
    options
        .count("--steps", sampling_.steps, 1, maxSteps,
               CommandLine::tr("Instead, keep N draws from each chain."))
        .excludes(ess);
    options.count("--chains", sampling_.chains, 1, maxChains,
                  CommandLine::tr("Default: %1.").arg(sampling_.chains));
    options.choice(
        "--sampler", {QStringLiteral("slice")}, [](std::size_t) {},
        CommandLine::tr("slice, as in the paper."));
    const auto setPriors = [this](const std::string& text) {
        const auto means = parsePriorMeans(text, Model(ModelKind::Bisse));
        for (std::size_t index = 0; index < means.size(); ++index) {
            if (means[index]) {
                sampling_.priors[index] = Prior::exponential(*means[index]);
            }
        }
    };
    options.value(
        "--prior-mean", "X|NAME=X,...", setPriors,
        CommandLine::tr("Mean of the exponential prior, for all rates or for those named. "
                        "Default: 2 ln(species) / root age."));
    options.text("--out", "DIR", out_,
                 CommandLine::tr("Write each chain's draws there, as logs for Tracer."));
}

ExitStatus McmcCommand::run(const QStringList& arguments) const {
    if (!common_.constraints.empty()) {
        throw UsageError(CommandLine::tr("mcmc does not take --constrain."));
    }
    const PreparedStudy study = loadData(common_.data);
    McmcOptions options = sampling_;
    options.convention = common_.convention;
    options.threads = common_.threads;
    options.seed = common_.chooseSeed();
    for (std::optional<Prior>& prior : options.priors) {
        prior = prior.value_or(defaultPrior(study.data, options.convention));
    }
    const QStringList settings = settingsText(options);
    printMessage(settings.join(u'\n'));

    std::optional<TraceLogs> logs;
    if (!out_.empty()) {
        const QString origin =
            QStringLiteral("Cladewise " CLADEWISE_VERSION ": ") + arguments.join(u' ');
        logs.emplace(QString::fromStdString(out_), options.chains, QStringList(origin) + settings);
        if (!logs->earlierLogs().isEmpty()) {
            printMessage(CommandLine::tr("The logs of an earlier run were moved to %1.")
                             .arg(logs->earlierLogs()));
        }
    }
    RunControl control;
    ConsoleObserver observer(logs ? &*logs : nullptr);
    const McmcResult result = runMcmc(study.data, options, control, observer);
    if (logs) {
        logs->flush();
    }

    printMessage(result.message);
    if (result.summary.drawCount > 0 && common_.json) {
        printJson(toJson(result, options), options.convention);
    } else if (result.summary.drawCount > 0) {
        printTable(result.summary);
    }
    return result.ending == McmcEnding::Failed ? RefusedInput : Success;
}

} // namespace

std::shared_ptr<Command> mcmcCommand() {
    return std::make_shared<McmcCommand>();
}

} // namespace cladewise
