#include "ui/panels/welcome_panel.h"

#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

#include <utility>

namespace cladewise {
namespace {

constexpr int cardWidthInLines = 29;
constexpr qsizetype mostRecent = 6;

QVBoxLayout* newCard(const QString& title) {
    auto* frame = new QFrame;
    setRole(frame, "card");
    frame->setFixedWidth(cardWidthInLines * frame->fontMetrics().height());
    auto* layout = new QVBoxLayout(frame);
    layout->setContentsMargins(22, 12, 22, 20);
    layout->addWidget(headingLabel(title));
    return layout;
}

QPushButton* newButton(const QString& text, const QString& explanation, const char* role = "") {
    auto* button = new QPushButton(text);
    button->setToolTip(plainToolTip(explanation));
    button->setAutoDefault(true); // Enter presses it.
    setRole(button, role);
    return button;
}

} // namespace

WelcomePanel::WelcomePanel() : recent_(new QVBoxLayout) {
    auto* logo = new QLabel;
    logo->setPixmap(themeIcon(QStringLiteral("cladewise")).pixmap(64));
    QLabel* title = textLabel(tr("Cladewise"), "title");
    QLabel* purpose = textLabel(tr("Does a trait change the rates of speciation and extinction? "
                                   "Find out with BiSSE, even if your tree is incomplete."),
                                "lead");
    QHBoxLayout* cards = row({nullptr, makeStart(), makeExamples(), nullptr});
    cards->setSpacing(20);

    auto* layout = new QVBoxLayout(this);
    layout->addStretch(2);
    for (QLabel* label : {logo, title, purpose}) {
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    }
    layout->addSpacing(18);
    layout->addLayout(cards);
    layout->addStretch(3);
}

QWidget* WelcomePanel::makeStart() {
    QPushButton* files =
        newButton(tr("Open Tree and Tables…"),
                  tr("Choose a tree and its tables, together or one by one."), "primary");
    QPushButton* project =
        newButton(tr("Open Project…"), tr("Carry on with work that was saved in Cladewise."));
    connect(files, &QPushButton::clicked, this, &WelcomePanel::filesWanted);
    connect(project, &QPushButton::clicked, this, &WelcomePanel::projectWanted);
    setFocusProxy(files);

    QVBoxLayout* card = newCard(tr("Start with your data"));
    card->addWidget(
        hintLabel(tr("You need a dated tree (Newick or NEXUS) and a table (CSV) with a "
                     "trait for its species. You can also drop files on this window.")));
    card->addSpacing(4);
    card->addLayout(row({files, project, nullptr}));
    card->addSpacing(10);
    card->addWidget(headingLabel(tr("Recent projects")));
    recent_->setSpacing(0);
    card->addLayout(recent_);
    card->addStretch();

    QPushButton* lessons =
        newButton(tr("Take a Lesson"), tr("Six lessons of about ten minutes each."));
    QPushButton* lab =
        newButton(tr("Simulate a Tree"), tr("Grow a tree whose true rates you know."));
    connect(lessons, &QPushButton::clicked, this, &WelcomePanel::lessonsWanted);
    connect(lab, &QPushButton::clicked, this, &WelcomePanel::labWanted);
    card->addWidget(headingLabel(tr("New to these methods?")));
    card->addLayout(row({lessons, lab, nullptr}));
    return card->parentWidget();
}

QWidget* WelcomePanel::makeExamples() {
    QVBoxLayout* card = newCard(tr("Try an example"));
    card->setSpacing(1);
    for (const Example example : examples) {
        const ExampleText text = describe(example);
        QPushButton* open = newButton(text.action, text.credit, "link");
        open->setCursor(Qt::PointingHandCursor);
        connect(open, &QPushButton::clicked, this, [=, this] { emit exampleWanted(example); });
        QLabel* description = hintLabel(text.description);
        description->setIndent(7);
        card->addSpacing(6);
        card->addLayout(row({open, nullptr}));
        card->addWidget(description);
    }
    card->addStretch();
    return card->parentWidget();
}

void WelcomePanel::setRecentProjects(const QStringList& paths) {
    while (const QLayoutItem* item = recent_->takeAt(0)) {
        item->widget()->hide();
        item->widget()->deleteLater();
        delete item;
    }
    if (paths.isEmpty()) {
        recent_->addWidget(hintLabel(tr("Projects that you save will be listed here.")));
    }
    const int width = (cardWidthInLines - 5) * fontMetrics().height();
    QWidget* previous = focusProxy()->nextInFocusChain();
    for (const QString& path : paths.mid(0, mostRecent)) {
        const QFileInfo file(path);
        const QString label = tr("%1  ·  in %2").arg(file.completeBaseName(), file.dir().dirName());
        QPushButton* open =
            newButton(plainMenuText(fontMetrics().elidedText(label, Qt::ElideMiddle, width)),
                      QDir::toNativeSeparators(path), "link");
        open->setAccessibleName(file.fileName());
        open->setCursor(Qt::PointingHandCursor);
        connect(open, &QPushButton::clicked, this, [=, this] { emit recentWanted(path); });
        recent_->addWidget(open);
        setTabOrder(std::exchange(previous, open), open);
    }
}

} // namespace cladewise
