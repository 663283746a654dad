#pragma once

#include <QString>

#include <cstdint>
#include <initializer_list>

class QAction;
class QFormLayout;
class QHBoxLayout;
class QIcon;
class QLabel;
class QLayout;
class QMenu;
class QToolButton;
class QWidget;

// Small pieces that panels are built from. The style sheet gives each its look by its "role".
namespace cladewise {

enum class Tone : std::uint8_t { Neutral, Warning, Error };

void setRole(QWidget* widget, const char* role);
void setTone(QWidget* widget, Tone tone);

/// A wrapping label that never takes its text for markup, so users' names are safe in it.
QLabel* textLabel(const QString& text = {}, const char* role = "");
QLabel* headingLabel(const QString& text);
QLabel* hintLabel(const QString& text = {});

/// Plain text as a tooltip that wraps.
QString plainToolTip(const QString& text);
/// Plain text for a menu or button, where "&" would mark a shortcut.
QString plainMenuText(QString text);

/// QMenu::addSection() loses its text under a style sheet.
void addHeading(QMenu& menu, const QString& text);

/// Enters what is being typed. A shortcut, unlike a click, would leave it out.
void finishTyping();

/// An icon from resources/icons. What is drawn in #47525e takes the theme's colour of text.
QIcon themeIcon(const QString& name);

QToolButton* actionButton(QAction* action, const char* role = "");
QToolButton* iconButton(const QString& icon, const QString& description);

/// Widgets side by side. A null pointer stands for space that stretches.
QHBoxLayout* row(std::initializer_list<QWidget*> widgets);
QFormLayout* form(QWidget* parent = nullptr);

/// Fills `page` with a scrolling column of settings and, beside it, what they affect.
void layOutPage(QWidget* page, QLayout* settings, QWidget* canvas);

} // namespace cladewise
