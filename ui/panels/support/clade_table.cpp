#include "ui/panels/support/clade_table.h"

#include "ui/widgets/parts.h"
#include "ui/widgets/table_view.h"

#include <QHeaderView>
#include <QSortFilterProxyModel>

#include <algorithm>

namespace cladewise {
namespace {

enum Role : std::uint16_t { SortRole = Qt::UserRole, MarkRole };

} // namespace

class CladeTableView::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setTable(std::shared_ptr<const ResultTable> table) {
        beginResetModel();
        table_ = std::move(table);
        endResetModel();
    }

    int rowCount(const QModelIndex& /*parent*/) const override {
        return table_ ? static_cast<int>(table_->rows.size()) : 0;
    }
    int columnCount(const QModelIndex& /*parent*/) const override {
        return table_ ? static_cast<int>(table_->columns.size()) : 0;
    }

    QVariant headerData(int section, Qt::Orientation direction, int role) const override {
        if (direction == Qt::Vertical || section >= columnCount({})) {
            return {};
        }
        const Column& column = table_->columns[static_cast<std::size_t>(section)];
        if (role == Qt::DisplayRole) { // In two lines.
            QString heading = column.heading;
            const qsizetype space = heading.lastIndexOf(u' ');
            return space < 0 ? heading : heading.replace(space, 1, u'\n');
        }
        return role == Qt::ToolTipRole ? plainToolTip(column.explanation) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const std::vector<Cell>& row = table_->rows[static_cast<std::size_t>(index.row())];
        const Cell& cell = row[static_cast<std::size_t>(index.column())];
        switch (role) {
        case Qt::DisplayRole:
            return cell.text;
        case Qt::ToolTipRole:
            return plainToolTip(index.column() == 0 ? cell.text : cell.doubt);
        case Qt::TextAlignmentRole:
            return QVariant::fromValue(Qt::AlignVCenter |
                                       (index.column() == 0 ? Qt::AlignLeft : Qt::AlignRight));
        case Qt::BackgroundRole:
            return cell.doubt.isEmpty() ? QVariant() : TableView::doubtShade;
        case SortRole:
            return index.column() == 0 ? QVariant(cell.text) : cell.value.value_or(-qInf());
        case MarkRole:
            return std::ranges::any_of(row, [](const Cell& each) { return !each.doubt.isEmpty(); });
        default:
            return {};
        }
    }

private:
    std::shared_ptr<const ResultTable> table_;
};

CladeTableView::CladeTableView()
    : model_(new Model(this)), sorter_(new QSortFilterProxyModel(this)) {
    sorter_->setSourceModel(model_);
    sorter_->setSortRole(SortRole);
    sorter_->setFilterRole(MarkRole);
    setModel(sorter_);
    setAccessibleName(tr("Clades"));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSortingEnabled(true);
    sortByColumn(2, Qt::DescendingOrder);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(20);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &CladeTableView::rowSelected);
}

void CladeTableView::setTable(std::shared_ptr<const ResultTable> table) {
    constexpr int nameWidthInLines = 15;
    model_->setTable(std::move(table));
    resizeColumnsToContents();
    setColumnWidth(0, nameWidthInLines * fontMetrics().height());
    emit rowSelected();
}

void CladeTableView::setOnlyMarked(bool onlyMarked) {
    sorter_->setFilterFixedString(onlyMarked ? QVariant(true).toString() : QString());
}

std::optional<std::size_t> CladeTableView::selectedRow() const {
    const QModelIndexList rows = selectionModel()->selectedRows();
    return rows.isEmpty()
               ? std::nullopt
               : std::optional(static_cast<std::size_t>(sorter_->mapToSource(rows.front()).row()));
}

} // namespace cladewise
