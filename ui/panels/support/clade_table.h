#pragma once

#include "ui/figures/tables.h"

#include <QTableView>

class QSortFilterProxyModel;

namespace cladewise {

/// A long table of results that can be sorted, and narrowed to its marked rows.
class CladeTableView : public QTableView {
    Q_OBJECT

public:
    CladeTableView();

    void setTable(std::shared_ptr<const ResultTable> table);
    void setOnlyMarked(bool onlyMarked);
    /// Its place in the table as it was given.
    std::optional<std::size_t> selectedRow() const;

signals:
    void rowSelected();

private:
    class Model;

    Model* model_;
    QSortFilterProxyModel* sorter_;
};

} // namespace cladewise
