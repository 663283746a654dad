#pragma once

#include "ui/document/autosave.h"
#include "ui/document/examples.h"
#include "ui/document/results.h"

#include <QTimer>

namespace cladewise {

/// Saves a document with its results, opens another in its place, and keeps a copy of unsaved work.
/// All happens in the background, in the order asked for; what fails leaves the document as it was.
/// It never asks: the caller must know that the open work may go.
class ProjectStore : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>; ///< Called only after success.

    ProjectStore(Document& document, Results& results, QString recoveryFolder);

    /// Empty until the project is saved.
    const QString& path() const { return path_; }
    /// That of its file or else of its tree, without the suffix.
    QString name() const;
    ProjectFile contents() const;
    bool isModified() const { return contents() != saved_; }
    bool isBusy() const { return worker_.isBusy(); }
    /// Whether clade support or a power study is being computed.
    bool awaitsResults() const {
        return results_.supporter().computation().isRunning() ||
               results_.lab().powerStudy().isRunning();
    }
    /// Whether something else has written the project's file since it was opened or saved here.
    bool hasChangedOnDisk() const;

    void clear(const Then& then = {});
    void open(const QString& path, const Then& then = {});
    void openExample(Example example, const Then& then = {});
    void save(const QString& path, const Then& then = {});
    /// For closing: removes the copy of unsaved work, and makes no more.
    void abandon();

    std::vector<Autosave::Orphan> orphans() const { return Autosave::orphansIn(recoveryFolder_); }
    void recover(const Autosave::Orphan& orphan);

signals:
    /// The name, the path or whether it is modified may differ.
    void changed();
    /// Opening or saving is slow enough to be worth a message.
    void takingLong(const QString& message);
    void opened();
    void saved();
    void failed(const QString& message);

private:
    /// A project as it was read, and where it belongs.
    struct Source {
        ProjectFile contents{};
        QString path{};
        QDateTime written{};
        bool isRecovered = false;
    };

    void replace(const std::function<Source()>& read, const Then& then);
    /// Runs `task` in the background, and signals `message` if it takes long.
    void runAloud(const QString& message, const std::function<Worker::Sequel()>& task);
    void noteChange();
    void autosave();

    Document& document_;
    Results& results_;
    QString recoveryFolder_;
    QString path_;
    QDateTime written_;                ///< When the file was, as far as this window knows.
    std::optional<ProjectFile> saved_; ///< Nothing for recovered work, which is always modified.
    ProjectFile autosaved_;
    bool isAbandoned_ = false;
    bool autosaveFails_ = false;
    QTimer autosaveTimer_;
    Autosave autosave_; ///< Only the worker uses it.
    Worker worker_;
};

} // namespace cladewise
