#include "ui/panels/file_slot.h"

#include "ui/widgets/parts.h"

#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace cladewise {

FileSlot::FileSlot(InputFiles& files, FileRole role, const QString& purpose)
    : files_(files), role_(role), purpose_(purpose), name_(hintLabel()), open_(new QPushButton),
      remove_(iconButton(QStringLiteral("close"), tr("Remove this file"))),
      options_(form(new QWidget)) {
    setRole(this, "section");
    open_->setAccessibleDescription(InputFiles::roleName(role));
    connect(open_, &QPushButton::clicked, this, [this] { emit fileWanted(role_); });
    connect(remove_, &QToolButton::clicked, this, [this] { files_.remove(role_); });

    auto* names = new QVBoxLayout;
    names->setSpacing(2);
    names->addWidget(textLabel(InputFiles::roleName(role), "strong"));
    names->addWidget(name_);
    QHBoxLayout* top = row({open_, remove_});
    top->insertLayout(0, names, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 9, 0, 10);
    layout->addLayout(top);
    layout->addWidget(options_->parentWidget());
}

void FileSlot::refresh() {
    const QString path = files_.path(role_);
    const bool isOpen = !path.isEmpty();
    name_->setText(isOpen ? QFileInfo(path).fileName() : purpose_);
    name_->setToolTip(plainToolTip(isOpen ? QDir::toNativeSeparators(path) : QString()));
    open_->setText(isOpen ? tr("Replace…") : tr("Open…"));
    remove_->setAccessibleName(tr("Remove %1").arg(name_->text()));
    remove_->setVisible(isOpen);
    options_->parentWidget()->setVisible(isOpen && options_->rowCount() > 0);
}

} // namespace cladewise
