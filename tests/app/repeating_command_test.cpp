#include "core/analysis/checks/check_results.h"
#include "tests/app/run_program.h"
#include "tests/core/analysis/project_examples.h"
#include "tests/ui/window_driver.h"
#include "ui/window/appearance.h"

#include <QDialog>
#include <QJsonArray>
#include <QPlainTextEdit>
#include <QRegularExpression>

using namespace cladewise;
using namespace cladewise::test;

/// Runs, in a shell, the very text that the window shows.
class RepeatingCommandTest : public QObject {
    Q_OBJECT

    static QString shown(WindowDriver& user, const QString& field) {
        return user.find<QPlainTextEdit>(field)->toPlainText();
    }

    static QJsonObject resultOf(QString command) {
        QProcess shell;
        command.replace(QRegularExpression("(^|&& )cladewise-cli"), "\\1\"$0\"");
        shell.start("sh", {"-c", command + " --json", CLI_PROGRAM});
        if (!shell.waitForFinished(-1) || shell.exitCode() != 0) {
            throw std::runtime_error((command + '\n' + shell.readAllStandardError()).toStdString());
        }
        return QJsonDocument::fromJson(shell.readAllStandardOutput()).object();
    }

    /// Both commands' results.
    static std::array<QJsonObject, 2> repeat(WindowDriver& user, const QString& analysis) {
        user.find<QComboBox>("Analysis")->setCurrentText(analysis);
        user.waitUntil([&] { return !shown(user, "From the data files").isEmpty(); }, "a command");
        return {resultOf(shown(user, "From the project file")),
                resultOf(shown(user, "From the data files"))};
    }

    static void saveFromTheDialog(WindowDriver& user) {
        user.trigger("Command Line…");
        QCOMPARE(shown(user, "From the project file"), "");
        user.click("Save Project");
        user.answerFileDialog(user.path("it's a $project.cladewise"));
    }

    /// The fixture's study and settings, from files on the disk.
    static Project projectOnDisk(const WindowDriver& user) {
        Project project = versionOneProject().project;
        Study& study = project.study;
        study.tree = loadTree(user.file(study.tree->path, study.tree->bytes));
        for (auto* table :
             {&study.states, &study.clades, &study.classification, &study.otherClades.front()}) {
            *table = loadTable(user.file((*table)->path, (*table)->bytes));
        }
        study.edits.clear();
        study.collapsedNodes.clear();
        project.followsEdits = false;
        return project;
    }

    /// The same without its clades, which make fits and long runs slow.
    static Project resolvedProjectOnDisk(const WindowDriver& user) {
        Project project = projectOnDisk(user);
        Study& study = project.study;
        study.clades.reset();
        study.otherClades.clear();
        study.collapsePolytomies = study.statesAreChecklist = false;
        return project;
    }

private slots:
    void initTestCase() { setUpAppearance(); }

    void givesTheSamePosterior_data() {
        QTest::addColumn<SamplerKind>("sampler");
        QTest::newRow("adaptive, to an ESS") << SamplerKind::Adaptive;
        QTest::newRow("slice, with every kind of file") << SamplerKind::Slice;
        QTest::newRow("averaged, despite constraints") << SamplerKind::ReversibleJump;
    }

    void givesTheSamePosterior() {
        QFETCH(SamplerKind, sampler);
        WindowDriver user;
        Project project =
            sampler == SamplerKind::Slice ? projectOnDisk(user) : resolvedProjectOnDisk(user);
        project.options.sampler = sampler;
        if (sampler == SamplerKind::Adaptive) {
            project.study.speciesTotals.clear();
            project.options.steps.reset();
            project.options.targetEss = 50;
            project.options.priors[0].reset();
        }
        user.window.document().restore(project);
        user.window.runner().start();
        user.waitForResults();
        saveFromTheDialog(user);
        for (const QJsonObject& json : repeat(user, "Posterior")) {
            QCOMPARE(json["draws"].toInteger(), drawCount(user.report().result->chains));
            for (std::size_t index = 0; index < summarisedCount; ++index) {
                const auto quantity = static_cast<Quantity>(index);
                QVERIFY(json["summary"][quantityName(quantity)]["mean"].toDouble() ==
                        user.summary()[quantity].mean);
            }
        }
    }

    void givesTheSameChecks() {
        WindowDriver user;
        Project project = resolvedProjectOnDisk(user);
        project.options.sampler = SamplerKind::ReversibleJump; // It sets the constraints aside.
        user.window.document().restore(project);
        user.window.runner().start();
        user.waitForChecks();
        saveFromTheDialog(user);
        const NeutralTest test = user.report().record->checks->neutral.result.value();
        for (const QJsonObject& json : repeat(user, "Checks")) {
            QVERIFY(json["neutral_test"]["statistic"].toDouble() == test.statistic);
            QVERIFY(json["neutral_test"]["simulated"][18].toDouble() == test.simulated[18]);
        }
    }

    void givesTheSameFits() {
        WindowDriver user;
        user.window.document().restore(resolvedProjectOnDisk(user));
        user.settle();
        Fitter& fitter = user.window.results().fitter();
        for (const FitTask task : {FitTask::Estimate, FitTask::Models, FitTask::Surface}) {
            fitter.start(task);
            user.waitUntil([&] { return !fitter.computation(task).isRunning(); }, "the fit");
        }
        saveFromTheDialog(user);
        for (const QJsonObject& json : repeat(user, "Maximum likelihood")) {
            QVERIFY(json["rates"]["lambda1"].toDouble() == fitter.estimate()->fit.rates[1]);
            QVERIFY(json["intervals"]["q01"]["upper"].toDouble() ==
                    fitter.estimate()->intervals.at(4).upper);
        }
        for (const QJsonObject& json : repeat(user, "Comparison of models")) {
            QVERIFY(json["models"][3]["weight"].toDouble() == fitter.models().at(3).weight);
        }
        for (const QJsonObject& json : repeat(user, "Likelihood surface")) {
            QVERIFY(json["loglik"][2][1].toDouble() ==
                    fitter.snapshot()->surface->grid.logLikelihood[2][1]);
        }
    }

    void aReopenedProjectFindsTheFilesBesideIt() {
        WindowDriver user;
        user.openSmallStudy();
        user.window.store().save(user.path("p.cladewise"));
        user.settle();
        user.open({user.path("p.cladewise")});
        user.trigger("Command Line…");
        const auto [fromProject, fromFiles] = repeat(user, "Maximum likelihood");
        QCOMPARE(fromFiles, fromProject);
    }

    void editsAreRepeatedOnlyByTheProject() {
        WindowDriver user;
        user.openSmallStudy();
        user.window.document().change("Edit", [](Project& project) {
            project.study.edits[2] = {.richness = 9, .known = {2, 3}};
            project.options.steps = 20;
        });
        user.window.runner().start();
        user.waitForResults();
        saveFromTheDialog(user);
        const QJsonObject json = resultOf(shown(user, "From the project file"));
        QVERIFY(json["summary"]["r0"]["mean"].toDouble() == user.summary()[Quantity::R0].mean);
        QCOMPARE(shown(user, "From the data files"), "");
    }
};

QTEST_MAIN(RepeatingCommandTest)
#include "repeating_command_test.moc"
