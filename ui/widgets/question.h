#pragma once

#include <QMessageBox>

#include <functional>
#include <vector>

namespace cladewise {

struct Answer {
    QString text;
    QMessageBox::ButtonRole role;
    std::function<void()> then;
};

/// Cancel is always offered. It is the default unless an answer has the role of accepting.
void ask(QWidget* window, const QString& question, const QString& detail,
         const std::vector<Answer>& answers);

} // namespace cladewise
