#include "ui/panels/file_slot.h"

#include "ui/widgets/parts.h"

#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace cladewise {

FileSlot::FileSlot(InputFiles& files, FileRole role, const QString& purpose)
    : files_(files), role_(role), purpose_(purpose), name_(hintLabel()),
      paste_(new QPushButton(tr("Paste"))), open_(new QPushButton),
      remove_(iconButton(QStringLiteral("close"), tr("Remove this file"))),
      options_(form(new QWidget)) {
    setRole(this, "section");
    open_->setAccessibleDescription(InputFiles::roleName(role));
    open_->setToolTip(plainToolTip(purpose));
    paste_->setAccessibleDescription(InputFiles::roleName(role));
    paste_->setToolTip(plainToolTip(tr("Take the cells that you have copied in a spreadsheet.")));
    connect(paste_, &QPushButton::clicked, this, [this] { files_.paste(role_); });
    connect(open_, &QPushButton::clicked, this, [this] { emit fileWanted(role_); });
    connect(remove_, &QToolButton::clicked, this, [this] { files_.remove(role_); });

    QLabel* title = textLabel(InputFiles::roleName(role), "strong");
    QHBoxLayout* top = row({paste_, open_, remove_});
    top->insertWidget(0, title, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 9, 0, 10);
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(name_);
    layout->addWidget(options_->parentWidget());
}

void FileSlot::refresh() {
    const QStringList paths = files_.paths(role_);
    const bool isOpen = !paths.isEmpty();
    name_->setText(isOpen ? files_.names(role_) : purpose_);
    name_->setToolTip(plainToolTip(QDir::toNativeSeparators(paths.join(u'\n'))));
    if (role_ == FileRole::OtherClades) {
        open_->setText(tr("Add…"));
    } else {
        open_->setText(isOpen ? tr("Replace…") : tr("Open…"));
    }
    remove_->setAccessibleName(tr("Remove %1").arg(name_->text()));
    remove_->setVisible(isOpen);
    paste_->setVisible(!isOpen && (role_ == FileRole::States || role_ == FileRole::Clades ||
                                   role_ == FileRole::Classification));
    options_->parentWidget()->setVisible(isOpen && options_->rowCount() > 0);
}

} // namespace cladewise
