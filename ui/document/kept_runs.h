#pragma once

#include "ui/figures/posterior_plots.h"

#include <QObject>

class QUndoStack;

namespace cladewise {

struct KeptRun {
    Overlay overlay;
    QString description; ///< What it was computed from.
    bool isShown = true;
    bool isRemoved = false; ///< It stays in its place, for Undo.
};

/// Posteriors set aside for comparison. Renaming, hiding and removing one can be undone. Keeping is
/// no step of the history, so undoing the edits that led to a run does not lose it.
class KeptRuns : public QObject {
    Q_OBJECT

public:
    explicit KeptRuns(QUndoStack& history) : history_(history) {}

    const std::vector<KeptRun>& all() const { return runs_; }
    std::size_t count() const;
    bool holds(const std::shared_ptr<const Marginals>& marginals) const;
    std::vector<Overlay> overlays() const;

    void keep(std::shared_ptr<const Marginals> marginals, const QString& description);
    void rename(std::size_t index, const QString& name);
    void setShown(std::size_t index, bool shown);
    void remove(std::size_t index);

signals:
    void changed();

private:
    void change(const QString& name, std::size_t index, const std::function<void(KeptRun&)>& edit);

    QUndoStack& history_;
    std::vector<KeptRun> runs_;
};

} // namespace cladewise
