#pragma once

#include "ui/document/document.h"
#include "ui/widgets/number_edit.h"

#include <QCoreApplication>

class QCheckBox;
class QComboBox;
class QLineEdit;

// Controls that always show a setting of the document, and change it undoably.

namespace cladewise {

/// One setting of a project.
template <typename Value>
struct Setting {
    QString name; ///< What the history calls it.
    QString explanation;
    std::function<Value(const Project&)> get;
    std::function<void(Project&, const Value&)> set;
};

/// A setting that is simply the member to which `member(project)` returns a reference.
template <typename Value, typename Member>
Setting<Value> memberSetting(const QString& name, const QString& explanation, Member member) {
    return {name, explanation, [member](const Project& project) { return Value(member(project)); },
            [member](Project& project, const Value& value) {
                auto& target = member(project);
                target = static_cast<std::remove_reference_t<decltype(target)>>(value);
            }};
}

/// The entries of a combo box, and the one in force (-1 for none).
struct Choices {
    QStringList entries;
    qsizetype current = -1;
};

QCheckBox* boundCheckBox(Document& document, const Setting<bool>& setting);
QLineEdit* boundText(Document& document, const Setting<QString>& setting);
NumberEdit* boundNumber(Document& document, const NumberRule& rule, const Setting<double>& setting);
NumberEdit* boundOptionalNumber(Document& document, NumberRule rule,
                                const Setting<std::optional<double>>& setting);

/// `member` is as for memberSetting().
NumberEdit* boundSeed(Document& document, auto member) {
    return boundNumber(
        document, {.min = 0, .max = 999'999'999, .whole = true},
        memberSetting<double>(
            QCoreApplication::translate("cladewise::Setting", "Seed"),
            QCoreApplication::translate("cladewise::Setting",
                                        "The same seed and settings give the same results."),
            member));
}

/// A combo box. The setter is given the entries, with the chosen one current.
QComboBox* boundChoice(Document& document, const Setting<Choices>& setting);

/// Calls `refresh` now, and whenever `source` has changed, for as long as `widget` lives.
template <typename Source>
void follow(const Source& source, QWidget* widget, const std::function<void()>& refresh) {
    refresh();
    QObject::connect(&source, &Source::changed, widget, refresh);
}

} // namespace cladewise
