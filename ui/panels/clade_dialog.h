#pragma once

#include "ui/figures/labels.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QSpinBox;

namespace cladewise {

/// Asks how many species a tip stands for, and how many of them are in each state.
/// It deletes itself on closing.
class CladeDialog : public QDialog {
    Q_OBJECT

public:
    CladeDialog(const QString& name, const Composition& initial, const StateNames& stateNames,
                QWidget* parent);

    Composition composition() const;

private:
    void checkCounts();

    QSpinBox* richness_;
    QCheckBox* uncertain_;
    QSpinBox* maxRichness_;
    std::array<QSpinBox*, observedStateCount> known_;
    QLabel* verdict_;
    QPushButton* accept_ = nullptr;
};

} // namespace cladewise
