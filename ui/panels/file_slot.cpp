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
    options_->parentWidget()->setVisible(isOpen && options_->rowCount() > 0);
}

} // namespace cladewise
