#include "ui/panels/kept_run_list.h"

#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>
#include <QToolButton>

namespace cladewise {

KeptRunList::KeptRunList(KeptRuns& runs) : runs_(runs) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    connect(&runs, &KeptRuns::changed, this, &KeptRunList::refresh);
    refresh();
}

void KeptRunList::refresh() {
    setHidden(runs_.count() == 0);
    for (std::size_t index = 0; const KeptRun& run : runs_.all()) {
        if (index == rows_.size()) {
            addRow();
        }
        const Row& shown = rows_[index++];
        shown.whole->setHidden(run.isRemoved);
        shown.shown->setChecked(run.isShown);
        if (shown.name->text() != run.overlay.name) {
            shown.name->setText(run.overlay.name);
        }
    }
}

void KeptRunList::addRow() {
    const std::size_t index = rows_.size();
    const KeptRun& run = runs_.all()[index];

    auto* shown = new QCheckBox;
    QPixmap swatch(16, 3);
    swatch.fill(run.overlay.colour);
    shown->setIcon(swatch);
    shown->setAccessibleName(tr("Overlay kept run %1").arg(index + 1));
    shown->setToolTip(tr("Draw this run over the posteriors"));
    connect(shown, &QCheckBox::clicked, this, [=, this](bool on) { runs_.setShown(index, on); });

    auto* name = new QLineEdit;
    name->setAccessibleName(tr("Name of kept run %1").arg(index + 1));
    name->setToolTip(plainToolTip(run.description));
    connect(name, &QLineEdit::editingFinished, this, [=, this] {
        if (const QString typed = name->text().simplified(); !typed.isEmpty()) {
            runs_.rename(index, typed);
        }
        refresh();
    });
    // Leaving the field hands Undo back to the document.
    connect(name, &QLineEdit::returnPressed, name, &QWidget::clearFocus);

    QToolButton* remove =
        iconButton(QStringLiteral("close"), tr("Remove kept run %1").arg(index + 1));
    connect(remove, &QToolButton::clicked, this, [=, this] { runs_.remove(index); });

    auto* whole = new QWidget;
    whole->setLayout(row({shown, name, remove}));
    layout()->addWidget(whole);
    rows_.push_back({whole, shown, name});
    whole->show();
    name->setText(run.overlay.name);
    name->selectAll();
    name->setFocus();
}

} // namespace cladewise
