// Measures how long the window keeps its user waiting during a run.

#include "ui/charts/plot_view.h"
#include "ui/window/appearance.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QElapsedTimer>
#include <QEventLoop>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

using namespace cladewise;

namespace {

struct Wait {
    qint64 total = 0;
    qint64 longestStall = 0;
};

/// Does `action` and runs the event loop until `done`, timing the gaps between the ticks of a 1 ms
/// timer.
Wait waitUntil(
    const std::function<bool(qint64 milliseconds)>& done,
    const std::function<void()>& action = [] {}) {
    Wait wait;
    QElapsedTimer clock;
    QEventLoop loop;
    QTimer ticker;
    ticker.setTimerType(Qt::PreciseTimer);
    QObject::connect(&ticker, &QTimer::timeout, [&] {
        wait.longestStall = std::max(wait.longestStall, clock.elapsed() - wait.total);
        wait.total = clock.elapsed();
        if (done(wait.total)) {
            loop.quit();
        }
    });
    clock.start();
    ticker.start(1);
    QTimer::singleShot(0, action);
    loop.exec();
    return wait;
}

void print(const char* what, qint64 milliseconds) {
    std::printf("%-46s %6lld ms\n", what, milliseconds);
}

/// Opens the files, and prints why if there can be no run.
bool load(MainWindow& window, const QCommandLineParser& parser) {
    QObject::connect(&window.files(), &InputFiles::failed,
                     [](const QString& message) { std::puts(qPrintable(message)); });
    const auto isReady = [&](qint64 milliseconds) {
        return milliseconds > 300 && !window.files().isReading() && window.document().isPrepared();
    };
    for (const QString& path : parser.positionalArguments()) {
        window.files().open(path);
    }
    print("Longest stall while opening and drawing", waitUntil(isReady).longestStall);
    window.document().change({}, [&](Project& project) {
        project.study.collapsePolytomies = true;
        project.study.coding.column = parser.value("column");
    });
    waitUntil(isReady);
    const QString obstacle = window.document().obstacle();
    if (!obstacle.isEmpty()) {
        std::puts(qPrintable(obstacle));
    }
    return obstacle.isEmpty();
}

/// Notes when the first histogram of a new run has been painted.
class HistogramWatch : public QObject {
public:
    explicit HistogramWatch(const McmcJob& job) : job_(job), before_(job.report().marginals) {
        qApp->installEventFilter(this);
    }

    bool hasSeenOne() const { return seen_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const auto* view =
            event->type() == QEvent::Paint ? dynamic_cast<PlotView*>(watched) : nullptr;
        const std::shared_ptr<const Marginals>& now = job_.report().marginals;
        if (view != nullptr && now && now != before_) {
            const QList<QPointF>& wanted = now->quantities.front().outline;
            seen_ |= std::ranges::count(view->plot().curves, wanted, &Curve::points) > 0;
        }
        return false;
    }

private:
    const McmcJob& job_;
    std::shared_ptr<const Marginals> before_;
    bool seen_ = false;
};

/// Times the run that `action` starts.
void timeRun(const McmcJob& job, const char* cause, const std::function<void()>& action) {
    const HistogramWatch watch(job);
    qint64 firstHistogram = 0;
    qint64 end = 0;
    const auto isOver = [&](qint64 elapsed) {
        firstHistogram = firstHistogram == 0 && watch.hasSeenOne() ? elapsed : firstHistogram;
        const bool hasEnded = watch.hasSeenOne() && job.state() == McmcJob::State::Idle;
        end = end == 0 && hasEnded ? elapsed : end;
        return end > 0 && elapsed > end + 300; // The last plots are drawn after the end.
    };
    const Wait wait = waitUntil(isOver, action);
    std::printf("After %s:\n", cause);
    print("  to the first histogram", firstHistogram);
    print(job.report().result->ending == McmcEnding::Converged ? "  to convergence"
                                                               : "  to the end, NOT converged",
          end);
    print("  longest stall", wait.longestStall);
}

void timeDefaultRuns(MainWindow& window) {
    const McmcJob& job = window.runner().job();
    const auto edit = [&](const std::function<void(Project&)>& change) {
        return [&window, change] { window.document().change({}, change); };
    };
    timeRun(job, "Run", [&] { window.runner().start(); });
    edit([](Project& project) { project.followsEdits = true; })();
    timeRun(job, "editing a sampling fraction",
            edit([](Project& project) { project.options.convention.sampling[1] = 0.8; }));
    timeRun(job, "editing a tip", edit([](Project& project) {
                project.study.edits[project.study.tree->tree.tips().front()] =
                    Composition::speciesInState(1);
            }));
}

} // namespace

int main(int argc, char* argv[]) {
    QApplication application(argc, argv);
    setUpAppearance();
    QApplication::setQuitOnLastWindowClosed(false);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"column", "The trait's column.", "name"},
                       {"seconds", "The length of each of the two endless runs.", "number", "10"}});
    parser.addPositionalArgument("FILE", "A tree and its tables.", "FILE...");
    parser.process(application);

    auto window = std::make_unique<MainWindow>();
    window->show();
    waitUntil([](qint64 milliseconds) { return milliseconds > 300; });
    if (!load(*window, parser)) {
        return EXIT_FAILURE;
    }

    timeDefaultRuns(*window);
    window->document().change({}, [](Project& project) {
        project.followsEdits = false;
        project.study.edits.clear(); // Or closing would ask about them.
        project.options.steps = 100'000'000;
    });

    McmcJob& job = window->runner().job();
    const auto run = [&, length = 1000 * parser.value("seconds").toDouble()] {
        return waitUntil([&](qint64 elapsed) { return static_cast<double>(elapsed) > length; },
                         [&] { window->runner().start(); });
    };
    print("Longest stall during an endless run", run().longestStall);

    job.stop();
    const Wait stop = waitUntil([&](qint64) { return job.state() == McmcJob::State::Idle; });
    print("From Stop to the final results", stop.total);
    std::printf("  (%zu draws kept)\n",
                job.hasResults() ? drawCount(job.report().result->chains) : 0);

    print("Longest stall during a second run", run().longestStall);
    QElapsedTimer clock;
    clock.start();
    window->close();
    print("From closing to the window gone", clock.elapsed());
    window.reset();
    print("From closing to every thread ended", clock.elapsed());
    return EXIT_SUCCESS;
}
