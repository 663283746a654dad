#pragma once

#include "ui/figures/drawing.h"
#include "ui/jobs/latest_task.h"

#include <QImage>
#include <QScrollArea>

#include <vector>

namespace cladewise {

/// Shows drawings side by side. They are made and painted off the GUI thread.
class DrawingView : public QScrollArea {
    Q_OBJECT

public:
    using Source = std::function<std::vector<TitledDrawing>()>;

    enum class Fit : std::uint8_t {
        Whole,   ///< All is in view, with the names that have room.
        AllNames ///< It scrolls instead.
    };

    DrawingView(const QString& name, Fit fit);

    /// `source` is called off the GUI thread. The last picture stays until the new one is whole.
    void setSource(Source source);
    /// Leaves all but this share of the width blank, from the left, down to `keptHeight` above the
    /// bottom.
    void reveal(double share, double keptHeight);
    /// Those of the picture that is shown.
    const QStringList& titles() const { return titles_; }

signals:
    void shown();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    class Sheet;

    void render();

    Fit fit_;
    Source source_;
    QStringList titles_;
    Sheet* sheet_;
    LatestTask renderer_;
};

} // namespace cladewise
