#include "ui/window/project_actions.h"

#include "core/formats/project_envelope.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/question.h"

#include <QFileInfo>

namespace cladewise {
ProjectActions::ProjectActions(QWidget* window, ProjectStore& store, InputFiles& files,
                               const McmcJob& job, FileDialogs& dialogs)
    : window_(window), store_(store), files_(files), job_(job), dialogs_(dialogs) {}

void ProjectActions::startAfresh() {
    whenWorkMayGo([this] { store_.clear(); });
}

void ProjectActions::open(const QStringList& paths) {
    QStringList projects;
    QStringList dataFiles;
    for (const QString& path : paths) {
        (looksLikeProject(path) ? projects : dataFiles) << QFileInfo(path).absoluteFilePath();
    }
    const auto openData = [this, dataFiles] {
        for (const QString& path : dataFiles) {
            files_.open(path);
        }
    };
    if (projects.isEmpty()) {
        openData();
    } else if (projects.size() == 1) {
        whenWorkMayGo([=, this] { store_.open(projects.front(), openData); });
    } else {
        emit failed(tr("A window holds one project, so open one at a time."));
    }
}

void ProjectActions::openExample(Example example) {
    whenWorkMayGo([=, this] { store_.openExample(example); });
}

void ProjectActions::recover(const Autosave::Orphan& orphan) {
    whenWorkMayGo([=, this] { store_.recover(orphan); });
}

void ProjectActions::discard(const Autosave::Orphan& orphan, const Then& then) {
    ask(window_, tr("Discard the unsaved work on “%1”?").arg(orphan.name()),
        tr("It cannot be recovered afterwards."),
        {{tr("&Discard"), QMessageBox::DestructiveRole, [=] {
              Autosave::discard(orphan);
              then();
          }}});
}

void ProjectActions::save(const Then& then) {
    finishTyping();
    const auto write = [=, this] { store_.save(store_.path(), then); };
    if (store_.path().isEmpty()) {
        saveAs(then);
    } else if (store_.hasChangedOnDisk()) {
        ask(window_, tr("Another window or program has changed “%1”.").arg(store_.name()),
            tr("Overwriting the file discards those changes."),
            {{tr("Save &As…"), QMessageBox::AcceptRole, [=, this] { saveAs(then); }},
             {tr("&Overwrite"), QMessageBox::DestructiveRole, write}});
    } else {
        write();
    }
}

void ProjectActions::saveAs(const Then& then) {
    finishTyping();
    dialogs_.chooseTarget(
        tr("Save Project"), store_.name(), {FileDialogs::projectFilter()},
        [=, this](const QString& path) {
            // "lizards.v2" has a suffix already, so the dialog has added none.
            const QString whole =
                hasProjectSuffix(path) ? path : path + u'.' + projectSuffix.toString();
            const auto write = [=, this] { store_.save(whole, then); };
            if (whole != path && QFileInfo::exists(whole)) {
                ask(window_, tr("“%1” exists already.").arg(QFileInfo(whole).fileName()), {},
                    {{tr("&Overwrite"), QMessageBox::DestructiveRole, write}});
            } else {
                write();
            }
        });
}

bool ProjectActions::hasWorkAtStake() const {
    return store_.isModified() || store_.awaitsResults() || job_.state() != McmcJob::State::Idle;
}

void ProjectActions::whenWorkMayGo(const Then& then) {
    finishTyping();
    const bool isSampling = job_.state() != McmcJob::State::Idle;
    const QString aboutRun =
        isSampling ? tr("A run is under way. To save its draws so far, cancel and stop it.")
                   : tr("A computation is under way, and would end unfinished.");
    if (!hasWorkAtStake()) {
        then();
    } else if (!store_.isModified()) {
        ask(window_, tr("Abandon the run?"), aboutRun,
            {{tr("&Abandon"), QMessageBox::DestructiveRole, then}});
    } else {
        ask(window_, tr("Save the changes to “%1”?").arg(store_.name()),
            !isSampling && !store_.awaitsResults()
                ? tr("A project holds your data, edits, settings and results.")
                : aboutRun,
            {{tr("&Save"), QMessageBox::AcceptRole, [=, this] { save(then); }},
             {tr("&Don't Save"), QMessageBox::DestructiveRole, then}});
    }
}

} // namespace cladewise
