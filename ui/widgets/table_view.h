#pragma once

#include "ui/figures/tables.h"

#include <QTableWidget>

namespace cladewise {

/// Shows a short table whole, and lets it be copied.
class TableView : public QTableWidget {
    Q_OBJECT

public:
    static constexpr QColor doubtShade{0xFF, 0xB4, 0x00, 0x44}; ///< Translucent, for either theme.

    explicit TableView(const QString& name);

    const ResultTable& table() const { return table_; }
    void setTable(ResultTable table);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();
    void copy() const;

    ResultTable table_;
};

} // namespace cladewise
