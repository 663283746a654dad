#pragma once

#include "ui/document/input_files.h"
#include "ui/document/supporter.h"

#include <QWidget>

class QVBoxLayout;

namespace cladewise {

/// The files and settings of clade support, and what the search found.
class SupportForm : public QWidget {
    Q_OBJECT

public:
    SupportForm(Document& document, InputFiles& files, Supporter& supporter);

signals:
    void fileWanted(FileRole role);
    void exampleWanted();

private:
    void addMatrix();
    void addTrees();
    void addOutgroup();
    void addNotes();
    class FileSlot* addSlot(FileRole role, const QString& purpose);

    Document& document_;
    InputFiles& files_;
    Supporter& supporter_;
    QVBoxLayout* layout_;
};

} // namespace cladewise
