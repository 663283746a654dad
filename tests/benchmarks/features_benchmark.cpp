#include "core/analysis/checks/check_results.h"
#include "core/analysis/lab/experiment.h"
#include "core/formats/output_file.h"
#include "tests/app/run_program.h"
#include "tests/ui/window_driver.h"
#include "ui/window/appearance.h"

#include <QElapsedTimer>

#include <cstdio>
#include <functional>

using namespace cladewise;
using namespace cladewise::test;

// Times each feature through the command line and the window, on trees simulated for the purpose.
// Arguments are their numbers of species.
namespace {

/// Above these, only what people would wait for is timed.
constexpr std::size_t mostForHiddenModels = 500;
constexpr std::size_t mostForChecks = 20'000;

void time(const QString& feature, const std::function<void()>& work) {
    QElapsedTimer clock;
    clock.start();
    work();
    std::printf("  %-34s %8.3f\n", qPrintable(feature),
                static_cast<double>(clock.nsecsElapsed()) / 1e9);
    std::fflush(stdout);
}

void timeCommands(const QString& folder, std::size_t species) {
    const auto run = [&](const QString& command,
                         const QString& data = " --tree tree.nwk --states states.csv --seed 1") {
        time("cli " +
                 command.section(" --out", 0, 0).section(" --save", 0, 0).section(" --rates", 0, 0),
             [&] {
                 if (const ProgramOutput output = runProgram(folder, (command + data).split(' '));
                     output.status != 0) {
                     throw std::runtime_error(output.messages.toStdString());
                 }
             });
    };
    run("--version", {});
    run("loglik --rates lambda0=0.2,lambda1=0.3,mu0=0.1,mu1=0.1,q01=0.04,q10=0.02");
    run("fit");
    run("mcmc --save run.cladewise");
    run("plot run.cladewise --out run.pdf", {});
    run("export run.cladewise --out exported", {});
    run("ancestors run.cladewise", {});
    if (species <= mostForChecks) {
        run("models");
        run("check");
        run("adequacy run.cladewise", {});
        run("sensitivity run.cladewise --vary sampling", {});
    }
    for (const char* model : species <= mostForHiddenModels ? std::vector{"cid2", "hisse", "cid4"}
                                                            : std::vector<const char*>()) {
        run(QString("fit --model %1").arg(model));
    }
}

void timeWindow(const QString& folder, std::size_t species) {
    std::optional<WindowDriver> user;
    time("window start", [&] { user.emplace(); });
    time("window load", [&] { user->open({folder + "/tree.nwk", folder + "/states.csv"}); });
    time("window edit", [&] {
        user->window.document().change("Edit", [](Project& project) {
            project.study.edits[project.study.tree->tree.tips().back()] = {};
        });
        user->settle();
    });
    time("window undo", [&] { user->press(QKeySequence::Undo); });
    time("window run", [&] {
        user->click("Run");
        user->waitForResults();
    });
    if (species <= mostForChecks) {
        time("window checks", [&] { user->waitForChecks(); });
    }
    user->window.results().checker().cancel();
    time("window export figure",
         [&] { user->exportedFigure("Posteriors…", user->path("figure.pdf")); });
    user->window.showPage(u"likelihood");
    time("window fit, with intervals", [&] { user->compute("Find Maximum", FitTask::Estimate); });
    if (species <= mostForChecks) {
        time("window models", [&] { user->compute("Compare Models", FitTask::Models); });
    }
    time("window save", [&] {
        user->window.store().save(user->path("saved.cladewise"));
        user->settle();
    });
    time("window open project", [&] { user->open({user->path("saved.cladewise")}); });
}

} // namespace

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    setUpAppearance();
    for (const QString& argument : QApplication::arguments().mid(1)) {
        const std::size_t species = argument.toUInt();
        const QTemporaryDir folder;
        const ModelRates rates{ModelKind::Bisse, {0.21, 0.29, 0.08, 0.11, 0.04, 0.025}};
        replaceFiles(folder.path(),
                     dataFilesOf(simulate({.rates = rates, .species = species, .seed = species},
                                          Workers())));
        std::printf("%zu species, in seconds\n", species);
        timeCommands(folder.path(), species);
        timeWindow(folder.path(), species);
    }
}
