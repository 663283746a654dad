#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QVBoxLayout;

namespace cladewise {

/// The second step: the likelihood's convention, beside the priors.
class ModelPanel : public QWidget {
    Q_OBJECT

public:
    explicit ModelPanel(Document& document);

private:
    void addSection(const QString& title, const QString& explanation);
    void addSampling();
    void addRoot();
    void addPriors();

    Document& document_;
    QVBoxLayout* settings_;
};

} // namespace cladewise
