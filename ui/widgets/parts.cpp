#include "ui/widgets/parts.h"

#include <QApplication>
#include <QBoxLayout>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QPointer>
#include <QScrollArea>
#include <QSplitter>
#include <QStyle>
#include <QToolButton>
#include <QWidgetAction>

#include <array>

namespace cladewise {

void setRole(QWidget* widget, const char* role) {
    widget->setProperty("role", QString::fromLatin1(role));
    widget->setAttribute(Qt::WA_StyledBackground);
}

void setTone(QWidget* widget, Tone tone) {
    static constexpr std::array roles{"notice", "warning", "error"};
    setRole(widget, roles.at(static_cast<std::size_t>(tone)));
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
}

QLabel* textLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    // A long name without spaces must not widen the window.
    label->setMinimumWidth(1);
    setRole(label, role);
    return label;
}

QLabel* headingLabel(const QString& text) {
    return textLabel(text, "heading");
}

QLabel* hintLabel(const QString& text) {
    return textLabel(text, "hint");
}

QString plainToolTip(const QString& text) {
    if (text.isEmpty()) {
        return {};
    }
    return QStringLiteral("<p>%1</p>")
        .arg(text.toHtmlEscaped().replace(u'\n', QStringLiteral("<br>")));
}

QString plainMenuText(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

void addHeading(QMenu& menu, const QString& text) {
    auto* label = new QLabel(text);
    setRole(label, "menuHeading");
    auto* heading = new QWidgetAction(&menu);
    heading->setDefaultWidget(label);
    heading->setEnabled(false);
    menu.addAction(heading);
}

void finishTyping() {
    if (QWidget* field = QApplication::focusWidget()) {
        const QPointer<QWidget> survivor = field;
        field->clearFocus();
        if (survivor) {
            survivor->setFocus();
        }
    }
}

QToolButton* actionButton(QAction* action, const char* role) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setRole(button, role);
    return button;
}

QToolButton* iconButton(const QString& icon, const QString& description) {
    auto* button = new QToolButton;
    button->setIcon(themeIcon(icon));
    button->setToolTip(description);
    button->setAccessibleName(description);
    return button;
}

QHBoxLayout* row(std::initializer_list<QWidget*> widgets) {
    auto* layout = new QHBoxLayout;
    layout->setContentsMargins({});
    layout->setSpacing(6);
    for (QWidget* widget : widgets) {
        if (widget != nullptr) {
            layout->addWidget(widget);
        } else {
            layout->addStretch();
        }
    }
    return layout;
}

QFormLayout* form(QWidget* parent) {
    auto* layout = new QFormLayout(parent);
    layout->setContentsMargins({});
    layout->setHorizontalSpacing(10);
    layout->setVerticalSpacing(6);
    layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return layout;
}

void layOutPage(QWidget* page, QLayout* settings, QWidget* canvas) {
    constexpr int columnWidthInLines = 27;
    auto* column = new QWidget;
    settings->setContentsMargins(16, 6, 16, 12);
    column->setLayout(settings);

    auto* sidebar = new QScrollArea;
    setRole(sidebar, "sidebar");
    sidebar->setWidget(column);
    sidebar->setWidgetResizable(true);
    sidebar->setFocusPolicy(Qt::NoFocus);
    const int usualWidth = columnWidthInLines * page->fontMetrics().height() + 16;
    sidebar->setMinimumWidth(usualWidth * 3 / 4);

    setRole(canvas, "canvas");
    auto* splitter = new QSplitter;
    if (page->metaObject() != &QWidget::staticMetaObject) { // By its name, its place is remembered.
        splitter->setObjectName(
            QString::fromLatin1(page->metaObject()->className()).section(u':', -1));
    }
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(sidebar);
    splitter->addWidget(canvas);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({usualWidth, usualWidth});
    page->setLayout(row({splitter}));
}

} // namespace cladewise
