#include "ui/panels/summary_table.h"

#include "ui/figures/labels.h"
#include "ui/widgets/parts.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>

#include <algorithm>

namespace cladewise {
namespace {

enum Column : std::uint8_t { Symbol, Mean, Interval, Ess, Rhat, ColumnCount };

constexpr double lowEss = 200;
constexpr double highRhat = 1.01;

void flag(QTableWidgetItem* cell, bool isDoubtful) {
    cell->setBackground(isDoubtful ? QBrush(QColor(0xFF, 0xEC, 0xBF)) : QBrush());
}

} // namespace

SummaryTable::SummaryTable() : QTableWidget(summarisedCount, ColumnCount) {
    setAccessibleName(tr("Posterior summary"));
    setHorizontalHeaderLabels({tr("Rate"), tr("Mean"), tr("95% interval"), tr("ESS"), tr("R-hat")});
    horizontalHeaderItem(Interval)->setToolTip(
        plainToolTip(tr("The central 95% credibility interval.")));
    horizontalHeaderItem(Ess)->setToolTip(plainToolTip(
        tr("Effective sample size: how many independent draws the chains are worth. Marked below "
           "%1.")
            .arg(lowEss)));
    horizontalHeaderItem(Rhat)->setToolTip(
        plainToolTip(tr("Near 1 when the chains agree. Marked from %L1.").arg(highRhat)));

    for (int column = 0; column < ColumnCount; ++column) {
        const Qt::Alignment alignment =
            Qt::AlignVCenter | (column == Symbol ? Qt::AlignLeft : Qt::AlignRight);
        horizontalHeaderItem(column)->setTextAlignment(alignment);
        for (int row = 0; row < rowCount(); ++row) {
            const auto quantity = static_cast<Quantity>(row);
            auto* cell =
                new QTableWidgetItem(column == Symbol ? Labels::symbol(quantity) : QString());
            cell->setTextAlignment(alignment);
            cell->setToolTip(Labels::meaning(quantity));
            setItem(row, column, cell);
        }
    }

    const int rowHeight = fontMetrics().height() + 7;
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(rowHeight);
    verticalHeader()->setDefaultSectionSize(rowHeight);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setSectionResizeMode(Interval, QHeaderView::Stretch);
    horizontalHeader()->setFixedHeight(rowHeight + 4);
    horizontalHeader()->setSectionsClickable(false);
    setFixedHeight((rowCount() + 1) * rowHeight + 6);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("&Copy Table"), this, &SummaryTable::copy);
}

void SummaryTable::setSummary(const PosteriorSummary& summary) {
    for (int row = 0; row < rowCount(); ++row) {
        const Summary& posterior = summary[static_cast<Quantity>(row)];
        item(row, Mean)->setText(Labels::number(posterior.mean));
        item(row, Interval)
            ->setText(tr("%1 to %2")
                          .arg(Labels::number(posterior.lower), Labels::number(posterior.upper)));
        item(row, Ess)->setText(Labels::fixed(posterior.bulkEss, 0));
        item(row, Rhat)->setText(Labels::fixed(posterior.rhat, 3));
        flag(item(row, Ess), posterior.bulkEss < lowEss);
        flag(item(row, Rhat), posterior.rhat >= highRhat);
    }
    for (const Column column : {Symbol, Mean, Ess, Rhat}) {
        const int width =
            std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column));
        setColumnWidth(column, width + (column == Symbol ? 0 : 8));
    }
}

QString SummaryTable::asText() const {
    QString text;
    for (int row = -1; row < rowCount(); ++row) {
        for (int column = 0; column < ColumnCount; ++column) {
            text += (row < 0 ? horizontalHeaderItem(column) : item(row, column))->text();
            text += column + 1 < ColumnCount ? u'\t' : u'\n';
        }
    }
    return text.replace(u'−', u'-');
}

void SummaryTable::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy)) {
        copy();
    } else {
        QTableWidget::keyPressEvent(event);
    }
}

void SummaryTable::copy() const {
    QGuiApplication::clipboard()->setText(asText());
}

} // namespace cladewise
