#include "ui/widgets/table_view.h"

#include "ui/figures/table_output.h"
#include "ui/widgets/parts.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>

#include <algorithm>
#include <utility>

namespace cladewise {
namespace {

QTableWidgetItem* newItem(const QString& text, const QString& toolTip, int column) {
    auto* item = new QTableWidgetItem(text);
    item->setToolTip(plainToolTip(toolTip));
    item->setTextAlignment(Qt::AlignVCenter | (column == 0 ? Qt::AlignLeft : Qt::AlignRight));
    return item;
}

} // namespace

TableView::TableView(const QString& name) {
    setAccessibleName(name);
    setToolTip(tr("Right-click to copy the table"));
    const int rowHeight = fontMetrics().height() + 6;
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(rowHeight);
    verticalHeader()->setDefaultSectionSize(rowHeight);
    horizontalHeader()->setMinimumSectionSize(1);
    horizontalHeader()->setFixedHeight(rowHeight + 4);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("&Copy Table"), this, &TableView::copy);
}

void TableView::setTable(ResultTable table) {
    table_ = std::move(table);
    setRowCount(static_cast<int>(table_.rows.size()));
    setColumnCount(static_cast<int>(table_.columns.size()));
    for (int column = 0; const Column& heading : table_.columns) {
        setHorizontalHeaderItem(column, newItem(heading.heading, heading.explanation, column));
        for (int row = 0; const std::vector<Cell>& cells : table_.rows) {
            const Cell& cell = cells.at(static_cast<std::size_t>(column));
            QTableWidgetItem* item = newItem(cell.text, cell.doubt, column);
            if (!cell.doubt.isEmpty()) {
                item->setBackground(doubtShade);
            }
            setItem(row++, column, item);
        }
        ++column;
    }
    setFixedHeight((rowCount() + 1) * verticalHeader()->defaultSectionSize() + 6);
    fitColumns();
}

void TableView::resizeEvent(QResizeEvent* event) {
    QTableWidget::resizeEvent(event);
    fitColumns();
}

/// Each gets what it needs, and an equal share of what is left.
void TableView::fitColumns() {
    const auto needed = [this](int column) {
        return std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column));
    };
    int spare = viewport()->width();
    for (int column = 0; column < columnCount(); ++column) {
        spare -= needed(column);
    }
    for (int column = 0; column < columnCount(); ++column) {
        const int share = spare / (columnCount() - column);
        setColumnWidth(column, needed(column) + share);
        spare -= share;
    }
}

void TableView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy)) {
        copy();
    } else {
        QTableWidget::keyPressEvent(event);
    }
}

void TableView::copy() const {
    QGuiApplication::clipboard()->setText(delimited(outputOf(table_), u'\t'));
}

} // namespace cladewise
