#include "core/analysis/checks/check_results.h"
#include "core/formats/output_file.h"
#include "core/formats/project_envelope.h"
#include "tests/common/shared_data.h"
#include "tests/core/analysis/project_examples.h"
#include "tests/core/analysis/study_builder.h"

#include <QDir>
#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <csignal>
#include <iostream>
#include <sys/resource.h>

using namespace cladewise;
using namespace cladewise::test;

namespace {

#define HAS_MEMBERS(Type, ...)                                                                     \
    {                                                                                              \
        [[maybe_unused]] const auto& [__VA_ARGS__] = Type();                                       \
    }

/// Stops compiling when a saved type gains a member. Save that member too, then count it here.
[[maybe_unused]] void countSavedMembers() {
    HAS_MEMBERS(ProjectFile, a, b, c, d, e, f)
    HAS_MEMBERS(RunRecord, a, b, c, d, e, f, g, h, i)
    HAS_MEMBERS(RunRequest, a, b)
    HAS_MEMBERS(McmcResult, a, summaryIsMadeAgain, c, d, e)
    HAS_MEMBERS(NamedRun, a, b, c, d, e)
    HAS_MEMBERS(FitResults, a, b, c, d)
    HAS_MEMBERS(Fit, a, b, c, d, e, f, g, h)
    HAS_MEMBERS(Project, a, b, c, d, e, f, g, h, i, j)
    HAS_MEMBERS(Study, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t)
    HAS_MEMBERS(SupportSettings, a, b, c, d)
    HAS_MEMBERS(SupportRequest, a, b, c, d, e, f)
    HAS_MEMBERS(LabSettings, a, b, c)
    HAS_MEMBERS(SimulationSettings, a, b, c, d, e)
    HAS_MEMBERS(KnowledgeLoss, a, b)
    HAS_MEMBERS(PowerRequest, a, b, c, d, e)
    HAS_MEMBERS(TraitCoding, a, b, c, d, e, f, g)
    HAS_MEMBERS(Composition, a, b, c)
    HAS_MEMBERS(Convention, a, b, c, d)
    HAS_MEMBERS(McmcOptions, a, b, c, d, e, f, g, h, i, threadsAreNotSaved)
    HAS_MEMBERS(SurfaceOptions, a, b, c, d)
    HAS_MEMBERS(TreeDisplay, a, b, c, d, e)
    HAS_MEMBERS(FigureSettings, a, b, c)
    HAS_MEMBERS(PosteriorDisplay, a, b, c)
    HAS_MEMBERS(FigureFormat, a, b, c, d, e, f, g)
    HAS_MEMBERS(FigureLayout, a, b, c, d, e, f)
    HAS_MEMBERS(PanelSettings, a, b, c, d, e, f, g, h)
    HAS_MEMBERS(AxisSettings, a, b, c)
}

/// Compares by value what ProjectFile compares by pointer, with none of the code that saves.
bool same(Study one, const Study& other) {
    const auto share = [](auto& file, const auto& twin) {
        if (file && twin && file->path == twin->path && file->bytes == twin->bytes) {
            file = twin;
        }
    };
    share(one.tree, other.tree);
    share(one.states, other.states);
    share(one.clades, other.clades);
    share(one.classification, other.classification);
    for (std::size_t i = 0; i < std::min(one.otherClades.size(), other.otherClades.size()); ++i) {
        share(one.otherClades[i], other.otherClades[i]);
    }
    return one == other;
}

/// For a Project or a request.
template <class Holder>
bool sameWithStudy(Holder one, const Holder& other) {
    const bool sameStudy = same(std::exchange(one.study, other.study), other.study);
    return sameStudy && one == other;
}

bool same(const std::shared_ptr<const RunRecord>& one,
          const std::shared_ptr<const RunRecord>& other) {
    if (!one || !other) {
        return one == other;
    }
    const auto parts = [](const RunRecord& run) {
        const McmcResult& result = *run.result;
        std::vector<ChainSeries> draws;
        draws.reserve(quantityCount);
        for (std::size_t quantity = 0; quantity < quantityCount; ++quantity) {
            draws.push_back(seriesOf(result.chains, static_cast<Quantity>(quantity)));
        }
        return std::tuple(run.stateNames, run.priors, run.dataSetNames, run.version, result.ending,
                          result.message, result.stride, draws, result.summary.dataSets.size(),
                          result.summary[Quantity::RRel].mean, result.summary.drawCount);
    };
    return sameWithStudy(one->request, other->request) && parts(*one) == parts(*other);
}

bool same(const FitResults& one, const FitResults& other) {
    const auto fit = [](const Fit& f) {
        const Peak& peak = f.peaks.at(0);
        return std::tuple(f.rates, f.logLikelihood, f.freeCount, f.atUpperBound, f.evaluations,
                          f.warnings, peak.rates, peak.logLikelihood, peak.starts);
    };
    const auto parts = [&](const FitResults& all) {
        const ProfileInterval& interval = all.estimate.value().intervals.at(rateCount - 1);
        const ModelRow& row = all.models.at(0);
        const FittedSurface& surface = all.surface.value();
        return std::tuple(fit(all.estimate->fit), interval.lower, interval.upper,
                          interval.openAbove, row.submodel, fit(row.fit), row.deltaAic, row.weight,
                          row.test.value().statistic, row.test->degreesOfFreedom, row.test->pValue,
                          fit(surface.fit), surface.grid.axes, surface.grid.logLikelihood);
    };
    return parts(one) == parts(other) &&
           std::ranges::equal(one.sources, other.sources, [](const auto& a, const auto& b) {
               return sameWithStudy(a.value(), b.value());
           });
}

bool same(const ProjectFile& one, const ProjectFile& other) {
    const auto sameKept = [](NamedRun run, const NamedRun& twin) {
        const bool sameRecord = same(std::exchange(run.record, twin.record), twin.record);
        return sameRecord && run == twin;
    };
    return sameWithStudy(one.project, other.project) && same(one.lastRun, other.lastRun) &&
           std::ranges::equal(one.keptRuns, other.keptRuns, sameKept) &&
           (one.fits && other.fits ? same(*one.fits, *other.fits) : one.fits == other.fits);
}

/// Each member is at its default, as in the fixture, or random.
class RandomProject {
public:
    explicit RandomProject(quint32 seed) : random_(seed) {}

    ProjectFile file() {
        ProjectFile file{project()};
        file.lastRun = coin() ? run() : nullptr;
        for (int number = 1; coin(); ++number) {
            file.keptRuns.push_back({run(), number, text(), coin()});
        }
        file.fits = coin() ? versionOneFits(project()) : nullptr;
        return file;
    }

private:
    bool coin() { return random_.bounded(2) == 1; }
    double rate() { return std::exp(random_.bounded(60.0) - 40); }

    template <class Enum>
    Enum upTo(Enum last) {
        return static_cast<Enum>(random_.bounded(static_cast<int>(last) + 1));
    }

    QString text() {
        const QStringList pieces{"\"", "\\", "\r", "\n", "é", "𝛌", " ", "{", "null", QChar(0)};
        QString text;
        while (random_.bounded(5) > 0) {
            text += pieces[random_.bounded(pieces.size())];
        }
        return text;
    }

    Study study() {
        Study study = versionOneStudy();
        for (bool* flag : {&study.skipBadTrees, &study.statesAreChecklist, &study.groupsOnlyLabel,
                           &study.widenGroups, &study.collapsePolytomies, &study.splitPolytomies,
                           &study.coding.absolute}) {
            *flag = coin();
        }
        study.undatedTips = upTo(UndatedTips::Extend);
        study.coding.threshold = coin() ? std::optional(-rate()) : std::nullopt;
        study.coding.stateNames = {text(), text()};
        study.nameMatches[text()] = text();
        study.clades = coin() ? study.states : nullptr;
        for (const NodeIndex node : study.tree->tree.nodes()) {
            if (coin()) {
                study.collapsedNodes.insert(node);
            }
            if (coin()) {
                study.edits[node] = {
                    random_.bounded(2, maxCladeRichness), {coin(), coin()}, coin()};
            }
        }
        return study;
    }

    McmcOptions options() {
        McmcOptions options = versionOneOptions();
        options.convention.sampling[0] = 1 - random_.generateDouble();
        options.convention.root = upTo(RootRule::Given);
        options.priors.at(random_.bounded(6)) = Prior::exponential(rate());
        options.constraints.fix(random_.bounded(6), rate());
        options.constraints.tie(random_.bounded(6), random_.bounded(6));
        options.sampler = upTo(SamplerKind::ReversibleJump);
        options.steps = coin() ? options.steps : std::nullopt;
        options.seed = random_.generate64();
        return options;
    }

    Project project() {
        Project project = coin() ? versionOneProject().project : Project();
        project.study = coin() ? study() : Study();
        project.options = coin() ? options() : McmcOptions();
        project.treeDisplay = {upTo(TreeShape::Fan), upTo(Ladder::LargeFirst), coin(), coin(),
                               text()};
        project.figures.posterior.shape = upTo(DensityShape::Smooth);
        project.figures.format.lettering = upTo(Lettering::Bracketed);
        project.followsEdits = coin();
        return project;
    }

    std::shared_ptr<const RunRecord> run() {
        RunRecord run = *versionOneRun({study(), options()}, upTo(McmcEnding::Failed));
        McmcResult result = *run.result;
        result.chains[1][1] =
            Draw(std::array{rate(), rate(), rate(), rate(), rate(), 0.0}, -rate(), rate());
        run.result = std::make_shared<const McmcResult>(result);
        return std::make_shared<const RunRecord>(run);
    }

    QRandomGenerator random_;
};

QString refusalOf(const QByteArray& bytes) {
    try {
        parseProject(bytes, "p.cladewise");
        return {};
    } catch (const FileError& error) {
        return error.message();
    }
}

QByteArray fixture() {
    return readProjectBytes(sourcePath("tests/fixtures/version-1.cladewise"));
}

/// The fixture with one text replaced, and no checksum to give that away.
QByteArray editedFixture(const QByteArray& from, const QByteArray& to) {
    const QByteArray whole = fixture();
    return whole.mid(whole.indexOf('\n')).prepend("{\"cladewise_project\": 1,").replace(from, to);
}

/// Large enough that writing it takes a while.
ProjectFile bulkyProject(char filling) {
    ProjectFile file;
    file.project.study.tree =
        treeFromBytes("(A:1,B:1)[" + QByteArray(1'000'000, filling) + "];", "bulky.nwk");
    return file;
}

/// Alternates between two projects until it is killed. They are encoded once, so that nearly every
/// kill lands in the writing.
[[noreturn]] void saveForEver(const QString& path) {
    const std::array versions{projectBytes(bulkyProject('a'), path),
                              projectBytes(bulkyProject('b'), path)};
    std::cout << "saving" << std::flush;
    for (std::size_t count = 0;; ++count) {
        count % 16 == 15 ? saveProject(path, bulkyProject('b'))
                         : replaceFile(path, versions.at(count % 2));
    }
}

} // namespace

class ProjectFileTest : public QObject {
    Q_OBJECT

private slots:
    void opensAVersionOneFileWhole() {
        const ProjectFile file = parseProject(fixture(), "p");
        QVERIFY(same(file, versionOneProject()));
        QCOMPARE(outcomeOf(file.project.study), "6-10:1/2 9:2/3 3:1/1 2:1/1 1");
    }

    void opensVersionOneResultsWhole() {
        const ProjectFile checked =
            loadProject(sourcePath("tests/fixtures/version-1-checked.cladewise"));
        QCOMPARE(checked.lastRun->checks->neutral.result->simulated.size(), 199U);
        QCOMPARE(checked.lastRun->adequacy->treeCount, 200U);
        QCOMPARE(checked.lastRun->sweepOf(SweptSetting::PriorMean)->points.size(), 5U);
        const ProjectFile hidden =
            loadProject(sourcePath("tests/fixtures/version-1-hidden.cladewise"));
        QCOMPARE(hidden.project.options.model, ModelKind::Cid2);
        QCOMPARE(hidden.lastRun->result->chains.at(3).at(49).parameters().size(), 7U);
        QCOMPARE(hidden.fits->estimate->fit.freeCount, 6U);
    }

    void sharesAgainWhatWasShared() {
        const ProjectFile file = parseProject(projectBytes(versionOneProject(), "p"), "p");
        QCOMPARE(file.lastRun->request, RunRequest::of(file.project));
        QCOMPARE(file.keptRuns.at(1).record, file.lastRun);
        QCOMPARE(file.keptRuns.at(0).record->request.study.tree, file.project.study.tree);
        QCOMPARE(file.fits->source(FitTask::Models)->study, file.lastRun->request.study);
    }

    void readsBackRandomProjects() {
        for (quint32 seed = 1; seed <= 200; ++seed) {
            const ProjectFile file = RandomProject(seed).file();
            const QByteArray bytes = projectBytes(file, "p");
            const ProjectFile read = parseProject(bytes, "p");
            QVERIFY2(same(read, file), qPrintable(QString("Seed %1").arg(seed)));
            QCOMPARE(projectBytes(read, "p"), bytes);
        }
    }

    void writesOnlyDrawsThatItCanRead() {
        constexpr double infinity = std::numeric_limits<double>::infinity();
        const auto withDraw = [](const Draw& draw) {
            ProjectFile file = versionOneProject();
            RunRecord run = *file.lastRun;
            McmcResult result = *run.result;
            result.chains[0][1] = draw;
            run.result = std::make_shared<const McmcResult>(result);
            file.lastRun = std::make_shared<const RunRecord>(run);
            return projectBytes(file, "p");
        };
        const ProjectFile read =
            parseProject(withDraw({std::vector(rateCount, 0.0), -1, infinity}), "p");
        QCOMPARE(read.lastRun->result->chains[0][1][Quantity::LogPrior], infinity);
        QVERIFY_THROWS_EXCEPTION(FileError, withDraw({std::vector(rateCount, infinity), 0, 0}));
    }

    void namesNoFolder() {
        ProjectFile file;
        file.project.study.tree = treeFromBytes("(A:1,B:1);", "/home/someone/tree.nwk");
        QCOMPARE(parseProject(projectBytes(file, "p"), "p").project.study.tree->path, "tree.nwk");
    }

    void bearsWindowsLineEnds() {
        QVERIFY(same(parseProject(fixture().replace("\n", "\r\n"), "p"), versionOneProject()));
    }

    void anAbsentFieldHasItsDefault() {
        const QByteArray bytes = R"({"cladewise_project": 1, "project": {"mcmc": {"chains": 3}}})";
        ProjectFile expected;
        expected.project.options.chains = 3;
        QCOMPARE(parseProject(bytes, "p"), expected);
    }

    void refusesANewerFormatWhateverFollows() {
        VERIFY_MENTIONS(refusalOf("{\"cladewise_project\": 12, \x01 not JSON"), "newer version");
        VERIFY_MENTIONS(refusalOf(fixture().replace("project\": 1,", "project\": 99,")),
                        "in format 99");
    }

    void refusesEveryCutAndChangedByte() {
        const QByteArray whole = fixture();
        QRandomGenerator random(1);
        for (int trial = 0; trial < 1000; ++trial) {
            const qsizetype place = trial < 120 ? trial : random.bounded(whole.size() - 1);
            VERIFY_MENTIONS(refusalOf(whole.left(place)), "damaged");
            QByteArray changed = whole;
            changed[place] = static_cast<char>(changed[place] ^ (1 << random.bounded(8)));
            QVERIFY2(!refusalOf(changed).isEmpty(), qPrintable(QString::number(place)));
        }
    }

    void namesTheFieldAtFault() {
        VERIFY_MENTIONS(refusalOf(editedFixture("\"shows_priors\"", "\"shows_prior\"")),
                        "project.shows_prior”");
        VERIFY_MENTIONS(refusalOf(editedFixture("\"chains\": 2,", "\"chains\": 2.5,")),
                        "runs[0].mcmc.chains");
        VERIFY_MENTIONS(refusalOf(editedFixture("\"Aus_b\"", "\"Aus_z\"")), "collapsed_nodes[0]");
        VERIFY_MENTIONS(refusalOf(editedFixture("\"last_run\": 0", "\"last_run\": 2")), "last_run");
        VERIFY_MENTIONS(refusalOf(editedFixture("\"slice\"", "\"other\"")), "sampler");
    }

    void aFailedSaveLeavesTheOldFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("p.cladewise");
        saveProject(path, versionOneProject());

        ProjectFile invalid;
        invalid.project.options.chains = 0;
        QVERIFY_THROWS_EXCEPTION(FileError, saveProject(path, invalid));

        // As on a full disk, for a file that fits Qt's buffer and for one that does not.
        std::signal(SIGXFSZ, SIG_IGN);
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        for (const ProjectFile& file : {ProjectFile(), bulkyProject('a')}) {
            const auto saveWithLittleRoom = [&] {
                const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
                const rlimit tight{100, usual.rlim_max};
                setrlimit(RLIMIT_FSIZE, &tight);
                saveProject(path, file);
            };
            QVERIFY_THROWS_EXCEPTION(FileError, saveWithLittleRoom());
        }
        QVERIFY(same(loadProject(path), versionOneProject()));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 1);
    }

    void aKillDuringSavesLeavesAWholeProject() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("p.cladewise");
        const std::array versions{bulkyProject('a'), bulkyProject('b')};
        saveProject(path, versions[0]);
        std::array<int, 2> found{};
        QRandomGenerator random(1);
        for (int kills = 0; kills < 40 || (std::ranges::min(found) == 0 && kills < 400); ++kills) {
            QProcess saver;
            saver.start(QCoreApplication::applicationFilePath(), {"--save-for-ever", path});
            QVERIFY(saver.waitForReadyRead(120'000));
            QTest::qSleep(random.bounded(1, 30));
            saver.kill();
            QVERIFY(saver.waitForFinished(120'000));
            QCOMPARE(saver.exitCode(), SIGKILL);
            const ProjectFile left = loadProject(path);
            QVERIFY(same(left, versions[0]) || same(left, versions[1]));
            ++found.at(same(left, versions[1]) ? 1 : 0);
        }
        QVERIFY(std::ranges::min(found) > 0);
    }
};

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (QCoreApplication::arguments().value(1) == "--save-for-ever") {
        saveForEver(QCoreApplication::arguments().value(2));
    }
    ProjectFileTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "project_file_test.moc"
