#include "ui/document/document.h"

#include <utility>

namespace cladewise {

class Document::Change : public QUndoCommand {
public:
    Change(Document& document, const QString& name, Project other)
        : QUndoCommand(name), document_(document), other_(std::move(other)) {}

    void redo() override { document_.setProject(std::exchange(other_, document_.project())); }
    void undo() override { redo(); }

private:
    Document& document_;
    Project other_; ///< The project on the other side of this change.
};

Document::Document() {
    connect(&preparer_, &Worker::failed, this, &Document::failed);
}

void Document::change(const QString& name, const std::function<void(Project&)>& edit) {
    Project edited = project_;
    edit(edited);
    if (edited != project_) {
        history_.push(new Change(*this, name, std::move(edited)));
    }
}

void Document::setProject(const Project& project) {
    project_ = project;
    keepPrepared();
    emit changed();
}

void Document::keepPrepared() {
    if (!study().tree) {
        preparedFrom_ = study();
        prepared_.reset();
    }
    if (isPrepared() || preparer_.isBusy()) {
        return;
    }
    preparer_.run([this, source = study()]() -> Worker::Sequel {
        return [this, source, prepared = std::make_shared<const PreparedStudy>(prepare(source))] {
            preparedFrom_ = source;
            prepared_ = prepared;
            keepPrepared();
            emit changed();
        };
    });
}

} // namespace cladewise
