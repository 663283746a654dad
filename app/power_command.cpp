#include "app/power_command.h"

#include "app/commands.h"
#include "app/drawing_program.h"
#include "app/fit_options.h"
#include "app/option_values.h"
#include "app/output.h"
#include "app/rate_options.h"
#include "core/analysis/lab/experiment.h"
#include "core/analysis/lab/power_files.h"
#include "core/formats/output_file.h"
#include "core/simulation/birth_death.h"

#include <QElapsedTimer>

#include <algorithm>

namespace cladewise {
namespace {

class PowerCommand : public Command {
public:
    explicit PowerCommand(PowerDrawer draw) : draw_(std::move(draw)) {}

    const char* name() const override { return "power"; }
    QString help() const override {
        return CommandLine::tr("How well known rates are recovered as trees become less complete.");
    }

    void addOptions(const Options& options) override {
        addRunOptions(options, run_);
        const Option rates = rates_.addTo(
            options,
            CommandLine::tr("The true rates. Default: the paper's two sets, unequal and equal."));
        options
            .text("--like", "PROJECT", project_,
                  CommandLine::tr(
                      "Take the rates and the number of species from a project's latest run."))
            .excludes(rates);
        options.count("--species", species_, PowerRequest::fewestSpecies, maxSimulatedSpecies,
                      CommandLine::tr("In each complete tree. Default: 500."));
        options.count("--trees", request_.trees, 1, PowerRequest::mostTrees,
                      CommandLine::tr("For each set of rates. Default: 30."));
        options.value(
            "--levels", "SHARE,...", [this](const std::string& text) { readLevels(text); },
            CommandLine::tr(
                "The shares of species that are tips. Default: 1,0.75,0.5,0.4,0.3,0.2,0.1."));
        const Option out = options.text(
            "--out", "DIR", folder_,
            CommandLine::tr("Keep the results here as they come, and write power.csv."));
        options
            .flag(
                "--resume", resumes_,
                CommandLine::tr(
                    "Use all that the folder has of this study, from any parts, and do the rest."))
            .needs(out);
        const Option part =
            options
                .value(
                    "--part", "I/N", [this](const std::string& text) { part_ = parsePart(text); },
                    CommandLine::tr("Do only this share of the study. Needs --seed."))
                .needs(out);
        addFigureOption(options, figureSuffix_,
                        CommandLine::tr("Also draw the paper's Figs. 5 and 6, and the power."))
            .needs(out)
            .excludes(part);
    }

    ExitStatus run(const QStringList& arguments) const override {
        if (!figureSuffix_.isEmpty() && !draw_) {
            return runDrawingProgram(arguments);
        }
        PowerResults results = start();
        printMessage(CommandLine::tr("%1 posteriors in all. Seed %2.")
                         .arg(casesOf(results.request).size())
                         .arg(results.request.seed));
        work(results);
        if (part_.count > 1) {
            printMessage(CommandLine::tr("This part is done. Once all are, run the command with "
                                         "--resume and without --part."));
        } else if (!folder_.empty()) {
            const QString name = QStringLiteral("power.csv");
            replaceFiles(folder(), {{name, tableBytes(powerTable(results), name)}});
        }
        if (!figureSuffix_.isEmpty()) {
            draw_(results, {folder(), figureSuffix_, {}});
        }
        print(results);
        return Success;
    }

private:
    QString folder() const { return QString::fromStdString(folder_); }

    void readLevels(const std::string& text) {
        const std::optional<std::vector<double>> levels = parseLevels(parseList(text));
        if (!levels) {
            throw UsageError(
                CommandLine::tr("--levels takes up to %1 shares from %2 to 1, as in 1,0.5,0.25.")
                    .arg(PowerRequest::mostLevels)
                    .arg(KnowledgeLoss::leastCompleteness));
        }
        request_.levels = *levels;
    }

    PowerRequest askedFor() const {
        PowerRequest request = request_;
        if (const std::optional<ModelRates> rates = rates_.rates()) {
            request.rateSets = {*rates};
        } else if (!project_.empty()) {
            const ProjectFile file = loadProject(QString::fromStdString(project_));
            if (!file.lastRun) {
                throw FileError(CommandLine::tr("The project has no run to take rates from."));
            }
            imitate(*file.lastRun, prepare(file.lastRun->request.study).data, request);
        }
        request.species = species_.value_or(request.species);
        return request;
    }

    PowerResults start() const {
        if (part_.count > 1 && !run_.seed) {
            throw UsageError(
                CommandLine::tr("--part needs --seed, so that all parts are of one study."));
        }
        PowerRequest request = askedFor();
        const std::optional<PowerResults> found =
            folder_.empty() ? std::nullopt : readPowerParts(folder());
        request.seed = found && !run_.seed ? found->request.seed : run_.chooseSeed();
        if (found && (found->request != request || (!resumes_ && part_.count == 1))) {
            throw FileError(
                (found->request != request
                     ? CommandLine::tr(
                           "%1 holds a power study with other settings. Choose another folder.")
                     : CommandLine::tr(
                           "%1 holds this study already. Use --resume, or another folder."))
                    .arg(folder()));
        }
        return found.value_or(PowerResults{request});
    }

    void work(PowerResults& results) const {
        constexpr qint64 savingInterval = 2000;
        const ChainRange own = part_.chains(casesOf(results.request).size());
        ProgressCounter counter(
            progressMessages(CommandLine::tr("Power study")),
            static_cast<std::size_t>(std::ranges::count_if(
                own, [&](std::size_t place) { return !results.outcomes.contains(place); })));
        QElapsedTimer sinceSaving;
        const auto save = [&] {
            if (!folder_.empty()) {
                makeFolder(folder());
                writePowerPart(folder(), part_, results);
            }
            sinceSaving.start();
        };
        sinceSaving.start();
        runPowerStudy(PowerResults(results), part_, run_.threads, {},
                      [&](std::size_t place, const PowerOutcome& outcome) {
                          results.outcomes[place] = outcome;
                          counter.advance();
                          if (sinceSaving.hasExpired(savingInterval)) {
                              save();
                          }
                      });
        save();
    }

    void print(const PowerResults& results) const {
        OutputTable table = powerTable(results);
        if (run_.json) {
            printJson({{QStringLiteral("points"), toJson(table)},
                       {QStringLiteral("finished"), results.isFinished()},
                       {QStringLiteral("seed"), QString::number(results.request.seed)}});
            return;
        }
        // People want the difference between the states, which comes last.
        const auto shorten = [first = table.headings.indexOf(u"lambda0")](auto& cells) {
            cells.erase(cells.begin() + first, cells.end() - 3);
        };
        std::ranges::for_each(table.rows, shorten);
        shorten(table.headings);
        printTable(table);
    }

    PowerDrawer draw_;
    RunOptions run_;
    RateOptions rates_;
    PowerRequest request_;
    std::optional<std::size_t> species_;
    std::string project_;
    std::string folder_;
    bool resumes_ = false;
    Part part_;
    QString figureSuffix_;
};

} // namespace

std::shared_ptr<Command> powerCommand(const PowerDrawer& draw) {
    return std::make_shared<PowerCommand>(draw);
}

std::shared_ptr<Command> powerCommand() {
    return powerCommand({});
}

} // namespace cladewise
