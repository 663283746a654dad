#pragma once

#include <QLineEdit>

#include <optional>

namespace cladewise {

/// The values that a field takes.
struct NumberRule {
    double min;
    double max;
    bool whole = false;
    bool mayBeEmpty = false;
};

/// A field for a number of any magnitude, with a decimal point or comma. It reports a value once,
/// when editing ends, so that each entry is one step to undo.
class NumberEdit : public QLineEdit {
    Q_OBJECT

public:
    NumberEdit(const NumberRule& rule, const QString& name, const QString& explanation);

    void setValue(std::optional<double> value);
    /// Takes the focus, and draws the eye with its explanation.
    void prompt();
    void showTip(const QString& text);

    QSize sizeHint() const override;

signals:
    void entered(double value);
    void emptied();

protected:
    bool event(QEvent* event) override;

private:
    void finishEditing();
    std::optional<double> typedValue() const;
    QString ruleText() const;

    NumberRule rule_;
    QString acceptedText_;
};

} // namespace cladewise
