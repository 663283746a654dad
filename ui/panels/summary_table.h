#pragma once

#include "core/analysis/posterior.h"

#include <QTableWidget>

namespace cladewise {

/// Each quantity's mean, interval and diagnostics.
class SummaryTable : public QTableWidget {
    Q_OBJECT

public:
    SummaryTable();

    void setSummary(const PosteriorSummary& summary);

    /// The whole table with tabs between its cells, as spreadsheets paste it.
    QString asText() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void copy() const;
};

} // namespace cladewise
