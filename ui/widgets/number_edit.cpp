#include "ui/widgets/number_edit.h"

#include "core/formats/numbers.h"
#include "ui/widgets/parts.h"

#include <QKeyEvent>
#include <QLocale>
#include <QToolTip>

namespace cladewise {
namespace {

QString written(double value) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(value, 'g', 12);
}

} // namespace

NumberEdit::NumberEdit(const NumberRule& rule, const QString& name, const QString& explanation)
    : rule_(rule) {
    setAccessibleName(name);
    setToolTip(plainToolTip(explanation));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(this, &QLineEdit::editingFinished, this, &NumberEdit::finishEditing);
}

void NumberEdit::setValue(std::optional<double> value) {
    const QString text = value ? written(*value) : QString();
    // Comparing first spares what the user is in the middle of typing.
    if (text != acceptedText_) {
        acceptedText_ = text;
        setText(text);
    }
}

void NumberEdit::prompt() {
    setFocus();
    selectAll();
    showTip(toolTip());
}

QSize NumberEdit::sizeHint() const {
    return {fontMetrics().horizontalAdvance(u'0') * 11, QLineEdit::sizeHint().height()};
}

bool NumberEdit::event(QEvent* event) {
    // Once a value is entered, undoing it is the document's business.
    if (event->type() == QEvent::ShortcutOverride && text() == acceptedText_) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) {
            return false;
        }
    }
    return QLineEdit::event(event);
}

void NumberEdit::finishEditing() {
    if (text() == acceptedText_) {
        return;
    }
    if (const std::optional<double> value = typedValue()) {
        acceptedText_ = text();
        emit entered(*value);
    } else if (rule_.mayBeEmpty && text().trimmed().isEmpty()) {
        acceptedText_ = text();
        emit emptied();
    } else {
        setText(acceptedText_);
        showTip(ruleText());
    }
}

std::optional<double> NumberEdit::typedValue() const {
    std::optional<double> value = numberInCell(text().trimmed());
    if (rule_.whole) { // Here a comma can only group thousands.
        bool isCount = false;
        const auto count = static_cast<double>(QLocale().toLongLong(text(), &isCount));
        value = isCount ? std::optional(count) : std::nullopt;
    }
    return value >= rule_.min && value <= rule_.max ? value : std::nullopt;
}

void NumberEdit::showTip(const QString& text) {
    QToolTip::showText(mapToGlobal(rect().bottomLeft()), text, this);
}

QString NumberEdit::ruleText() const {
    return (rule_.whole ? tr("Enter a whole number from %1 to %2.")
                        : tr("Enter a number from %1 to %2."))
        .arg(written(rule_.min), written(rule_.max));
}

} // namespace cladewise
