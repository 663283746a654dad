#include "ui/panels/lesson_panel.h"

#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QStackedWidget>
#include <QTextBrowser>
#include <QToolButton>

namespace cladewise {

LessonPanel::LessonPanel(LessonDirector& director)
    : director_(director), screens_(new QStackedWidget), title_(textLabel({}, "strong")),
      place_(hintLabel()), text_(new QTextBrowser), back_(new QPushButton(tr("Back"))),
      next_(new QPushButton) {
    constexpr int widthInLines = 22;
    setRole(this, "lesson");
    setFixedWidth(widthInLines * fontMetrics().height());
    screens_->addWidget(makeList());
    screens_->addWidget(makeReader());
    QToolButton* close = iconButton(QStringLiteral("close"), tr("Close the lessons"));
    QHBoxLayout* top = row({title_, close});
    top->setStretch(0, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 8, 8, 10);
    layout->addLayout(top);
    layout->addWidget(screens_, 1);
    connect(close, &QToolButton::clicked, this, &LessonPanel::closeWanted);
    connect(&reader_, &Worker::failed, this, &LessonPanel::failed);
    end();
}

QWidget* LessonPanel::makeList() {
    auto* list = new QWidget;
    auto* layout = new QVBoxLayout(list);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(hintLabel(
        tr("Each takes about ten minutes, and works in the real program. They are in English.")));
    for (const QFileInfo& file :
         QDir(QStringLiteral(":/lessons")).entryInfoList({QStringLiteral("*.md")})) {
        const Lesson lesson = loadLesson(file.filePath());
        auto* start = new QPushButton(plainMenuText(lesson.title));
        setRole(start, "link");
        start->setCursor(Qt::PointingHandCursor);
        connect(start, &QPushButton::clicked, this, [=, this] { emit beginWanted(lesson); });
        QLabel* summary = hintLabel(lesson.summary.simplified());
        summary->setIndent(7);
        layout->addSpacing(6);
        layout->addWidget(start);
        layout->addWidget(summary);
    }
    auto* other = new QPushButton(tr("Open a Lesson…"));
    other->setToolTip(
        plainToolTip(tr("A Markdown file that you or your teacher wrote. The manual tells how.")));
    connect(other, &QPushButton::clicked, this, &LessonPanel::fileWanted);
    layout->addSpacing(10);
    layout->addLayout(row({other, nullptr}));
    layout->addStretch();

    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidgetResizable(true);
    scroller->setWidget(list);
    return scroller;
}

QWidget* LessonPanel::makeReader() {
    text_->setAccessibleName(tr("Lesson"));
    text_->setOpenLinks(false);
    text_->document()->setDocumentMargin(10);
    text_->document()->setIndentWidth(16);
    auto* again = new QPushButton(tr("Set Up Again"));
    again->setToolTip(plainToolTip(tr("Repeat what this step did to the workspace.")));
    auto* all = new QPushButton(tr("All Lessons"));
    setRole(all, "link");
    setRole(next_, "primary");
    connect(all, &QPushButton::clicked, this, &LessonPanel::end);
    connect(again, &QPushButton::clicked, this,
            [this] { director_.perform(lesson_, lesson_.steps[step_].setUp); });
    connect(back_, &QPushButton::clicked, this, [this] { goTo(step_ - 1); });
    connect(next_, &QPushButton::clicked, this, [this] {
        if (!isChecked_[step_]) {
            check();
        } else {
            step_ + 1 < lesson_.steps.size() ? goTo(step_ + 1) : end();
        }
    });

    auto* reader = new QWidget;
    auto* layout = new QVBoxLayout(reader);
    layout->setContentsMargins({});
    place_->setWordWrap(false);
    layout->addLayout(row({place_, nullptr, all}));
    layout->addWidget(text_, 1);
    layout->addLayout(row({back_, again, nullptr, next_}));
    return reader;
}

void LessonPanel::open(const QString& path) {
    reader_.run([this, path]() -> Worker::Sequel {
        return [this, lesson = loadLesson(path)] { emit beginWanted(lesson); };
    });
}

void LessonPanel::begin(const Lesson& lesson) {
    director_.abandon();
    lesson_ = lesson;
    stepsSetUp_ = 0;
    isChecked_.clear();
    for (const LessonStep& step : lesson.steps) {
        isChecked_.push_back(step.answer.isEmpty());
    }
    title_->setText(lesson.title);
    text_->setSearchPaths({QFileInfo(lesson.path).path()});
    screens_->setCurrentIndex(1);
    goTo(0);
}

void LessonPanel::end() {
    director_.abandon();
    title_->setText(tr("Lessons"));
    screens_->setCurrentIndex(0);
}

/// Each step builds on those before, so looking back sets nothing up.
void LessonPanel::goTo(std::size_t step) {
    step_ = step;
    if (step == stepsSetUp_) {
        director_.perform(lesson_, lesson_.steps[stepsSetUp_++].setUp);
    }
    showStep();
}

void LessonPanel::check() {
    const int readSoFar = text_->document()->size().toSize().height();
    isChecked_[step_] = true;
    director_.perform(lesson_, lesson_.steps[step_].check);
    showStep();
    text_->verticalScrollBar()->setValue(readSoFar);
}

void LessonPanel::showStep() {
    const LessonStep& step = lesson_.steps[step_];
    text_->document()->setMarkdown(
        QStringLiteral("### %1\n\n%2\n%3")
            .arg(step.title, step.text, isChecked_[step_] ? step.answer : QString()),
        {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    place_->setText(tr("Step %1 of %2").arg(step_ + 1).arg(lesson_.steps.size()));
    back_->setEnabled(step_ > 0);
    next_->setText(!isChecked_[step_]                 ? tr("Check")
                   : step_ + 1 < lesson_.steps.size() ? tr("Next")
                                                      : tr("Finish"));
}

} // namespace cladewise
