#include "ui/document/project_store.h"

#include <QElapsedTimer>
#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace cladewise {
namespace {

constexpr int autosaveMilliseconds = 2000;
constexpr int idleTimesPerAutosave = 10; // So that a large project does not keep the disk busy.

} // namespace

ProjectStore::ProjectStore(Document& document, Results& results, QString recoveryFolder)
    : document_(document), results_(results), recoveryFolder_(std::move(recoveryFolder)),
      saved_(contents()), autosaved_(contents()), autosave_(recoveryFolder_) {
    autosaveTimer_.setSingleShot(true);
    autosaveTimer_.setInterval(autosaveMilliseconds);
    connect(&autosaveTimer_, &QTimer::timeout, this, &ProjectStore::autosave);
    connect(&results, &Results::changed, this, &ProjectStore::noteChange);
    connect(&worker_, &Worker::failed, this, &ProjectStore::failed);
}

QString ProjectStore::name() const {
    const auto& tree = document_.study().tree;
    if (path_.isEmpty() && !tree) {
        return tr("Untitled");
    }
    return QFileInfo(path_.isEmpty() ? tree->path : path_).completeBaseName();
}

ProjectFile ProjectStore::contents() const {
    return {document_.project(),
            results_.runner().lastFinished(),
            results_.keptRuns().present(),
            results_.fitter().snapshot(),
            results_.supporter().results(),
            results_.lab().power()};
}

bool ProjectStore::hasChangedOnDisk() const {
    const QFileInfo file(path_);
    return file.exists() && file.lastModified() != written_;
}

void ProjectStore::clear(const Then& then) {
    replace([] { return Source(); }, then);
}

void ProjectStore::open(const QString& path, const Then& then) {
    replace(
        [path = QFileInfo(path).absoluteFilePath()] {
            const QDateTime written = QFileInfo(path).lastModified();
            return Source{loadProject(path), path, written};
        },
        then);
}

void ProjectStore::openExample(Example example, const Then& then) {
    replace([example] { return Source{{exampleProject(example)}}; }, then);
}

void ProjectStore::recover(const Autosave::Orphan& orphan) {
    replace(
        [this, orphan] {
            const QFileInfo origin(orphan.origin);
            // A file saved since the crash counts as changed, so that it is not overwritten
            // unasked.
            return Source{autosave_.adopt(orphan), origin.isAbsolute() ? orphan.origin : QString(),
                          std::min(origin.lastModified(), orphan.time), true};
        },
        {});
}

void ProjectStore::replace(const std::function<Source()>& read, const Then& then) {
    runAloud(tr("Opening…"), [this, read, then]() -> Worker::Sequel {
        const Source source = read();
        const ProjectFile& file = source.contents;
        const RunReport lastRun = file.lastRun ? reportOn(file.lastRun) : RunReport();
        std::vector<KeptRun> keptRuns;
        keptRuns.reserve(file.keptRuns.size());
        for (const NamedRun& run : file.keptRuns) {
            keptRuns.push_back({run, reportOn(run.record).marginals});
        }
        if (!source.isRecovered) {
            autosave_.remove();
        }
        return [=, this] {
            path_ = source.path;
            written_ = source.written;
            saved_ = source.isRecovered ? std::nullopt : std::optional(source.contents);
            autosaved_ = source.contents;
            results_.checker().cancel();
            document_.restore(source.contents.project);
            results_.fitter().restore(source.contents.fits);
            results_.runner().restore(lastRun);
            results_.keptRuns().restore(keptRuns);
            results_.supporter().restore(source.contents.support);
            results_.lab().restore(source.contents.power);
            emit opened();
            if (then) {
                then();
            }
        };
    });
}

void ProjectStore::save(const QString& path, const Then& then) {
    runAloud(tr("Saving…"),
             [this, path = QFileInfo(path).absoluteFilePath(), then,
              file = contents()]() -> Worker::Sequel {
                 saveProject(path, file);
                 autosave_.remove();
                 return [=, this, written = QFileInfo(path).lastModified()] {
                     path_ = path;
                     written_ = written;
                     saved_ = autosaved_ = file;
                     noteChange();
                     emit saved();
                     if (then) {
                         then();
                     }
                 };
             });
}

void ProjectStore::runAloud(const QString& message, const std::function<Worker::Sequel()>& task) {
    constexpr int patienceMilliseconds = 500;
    auto* timer = new QTimer(this);
    timer->setSingleShot(true);
    timer->callOnTimeout(this, [=, this] { emit takingLong(message); });
    timer->start(patienceMilliseconds);
    worker_.run(
        [=]() -> Worker::Sequel {
            return [timer, sequel = task()] {
                delete timer;
                sequel();
            };
        },
        [timer] { delete timer; });
}

void ProjectStore::abandon() {
    isAbandoned_ = true;
    worker_.run([this]() -> Worker::Sequel {
        autosave_.remove();
        return [] {};
    });
}

void ProjectStore::noteChange() {
    if (!autosaveTimer_.isActive() && contents() != autosaved_) {
        autosaveTimer_.start();
    }
    emit changed();
}

void ProjectStore::autosave() {
    if (worker_.isBusy()) {
        autosaveTimer_.start();
        return;
    }
    if (isAbandoned_ || contents() == autosaved_) {
        return;
    }
    autosaved_ = contents();
    worker_.run([this, file = autosaved_, isNeeded = isModified(),
                 origin = path_.isEmpty() ? name() : path_]() -> Worker::Sequel {
        QElapsedTimer clock;
        clock.start();
        try {
            isNeeded ? autosave_.write(file, origin) : autosave_.remove();
        } catch (const FileError& error) {
            return [this, cause = error.message()] {
                if (!std::exchange(autosaveFails_, true)) {
                    emit failed(
                        tr("Autosave does not work, so save your project yourself. %1").arg(cause));
                }
            };
        }
        return [this, took = static_cast<int>(clock.elapsed())] {
            autosaveFails_ = false;
            autosaveTimer_.setInterval(std::max(autosaveMilliseconds, idleTimesPerAutosave * took));
        };
    });
}

} // namespace cladewise
