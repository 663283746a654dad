#include "ui/widgets/question.h"

#include "ui/widgets/parts.h"

#include <QGuiApplication>
#include <QPushButton>

namespace cladewise {

void ask(QWidget* window, const QString& question, const QString& detail,
         const std::vector<Answer>& answers) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, QGuiApplication::applicationDisplayName(),
                                QStringLiteral("<b>%1</b>").arg(question.toHtmlEscaped()),
                                QMessageBox::Cancel, window);
    box->setInformativeText(detail);
    box->setDefaultButton(QMessageBox::Cancel);
    for (const Answer& answer : answers) {
        auto* button = new QPushButton(answer.text);
        setRole(button, answer.role == QMessageBox::AcceptRole ? "primary" : "");
        box->addButton(button, answer.role);
        if (answer.role == QMessageBox::AcceptRole) {
            box->setDefaultButton(button);
        }
        QObject::connect(box, &QDialog::finished, window, [box, button, then = answer.then] {
            if (box->clickedButton() == button) {
                then();
            }
        });
    }
    QObject::connect(box, &QDialog::finished, box, &QObject::deleteLater);
    box->open();
}

} // namespace cladewise
