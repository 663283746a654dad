#include "ui/panels/welcome_panel.h"

#include "ui/document/input_files.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace cladewise {
namespace {

QWidget* card(const QString& title, const QString& text, QPushButton* button) {
    auto* frame = new QFrame;
    setRole(frame, "card");
    frame->setFixedWidth(24 * frame->fontMetrics().height());
    auto* layout = new QVBoxLayout(frame);
    layout->setContentsMargins(20, 12, 20, 20);
    layout->setSpacing(10);
    layout->addWidget(headingLabel(title));
    layout->addWidget(hintLabel(text));
    layout->addStretch();
    layout->addLayout(row({button, nullptr}));
    return frame;
}

} // namespace

WelcomePanel::WelcomePanel() {
    auto* logo = new QLabel;
    logo->setPixmap(themeIcon(QStringLiteral("cladewise")).pixmap(80));
    QLabel* title = textLabel(tr("Cladewise"), "title");
    QLabel* purpose = textLabel(tr("Does a trait change the rates of speciation and extinction?\n"
                                   "Find out with BiSSE, even if your tree is incomplete."),
                                "lead");

    auto* open = new QPushButton(tr("Open Tree and Tables…"));
    setRole(open, "primary");
    connect(open, &QPushButton::clicked, this, &WelcomePanel::filesWanted);
    auto* example = new QPushButton(tr("Open the Lizard Example"));
    connect(example, &QPushButton::clicked, this, &WelcomePanel::exampleWanted);

    QHBoxLayout* cards =
        row({nullptr,
             card(tr("Start with your data"),
                  tr("You need a dated tree (Newick or NEXUS) and a table (CSV) with a trait for "
                     "its species. You can also drop files on this window."),
                  open),
             card(tr("Try an example"), InputFiles::exampleDescription(), example), nullptr});
    cards->setSpacing(20);

    auto* layout = new QVBoxLayout(this);
    layout->addStretch(2);
    for (QLabel* label : {logo, title, purpose}) {
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    }
    layout->addSpacing(28);
    layout->addLayout(cards);
    layout->addStretch(3);
}

} // namespace cladewise
