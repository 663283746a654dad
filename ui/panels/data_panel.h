#pragma once

#include "ui/document/input_files.h"

#include <QWidget>

class QAbstractButton;
class QComboBox;
class QVBoxLayout;

namespace cladewise {

class FileSlot;
class NumberEdit;

/// The first step: the files and how to read them, beside the tree that results.
class DataPanel : public QWidget {
    Q_OBJECT

public:
    DataPanel(Document& document, InputFiles& files);

signals:
    void fileWanted(FileRole role);

private:
    FileSlot* addSlot(FileRole role, const QString& purpose);
    void addTree();
    void addTraitTable();
    void addCladeTables();
    void addClassification();
    void addNotes();
    void applyRemedy(Problem::Remedy remedy);

    /// A member of the prepared study, or its empty value while there is none.
    template <typename Value>
    Value prepared(Value PreparedStudy::* member) const {
        return document_.prepared() ? (*document_.prepared()).*member : Value();
    }

    Document& document_;
    InputFiles& files_;
    QVBoxLayout* settings_;
    QComboBox* column_ = nullptr;
    QComboBox* state1_ = nullptr;
    NumberEdit* threshold_ = nullptr;
    QComboBox* rank_ = nullptr;
    QAbstractButton* collapse_ = nullptr;
    QAbstractButton* widen_ = nullptr;
};

} // namespace cladewise
