#include "ui/window/workspace.h"

#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QTabBar>

namespace cladewise {

Workspace::Workspace(QObject* parent)
    : QObject(parent), header_(new QWidget), controls_(row({})), tabs_(new QTabBar),
      pages_(new QStackedWidget), body_(pages_) {
    tabs_->setAccessibleName(tr("Steps of the work"));
    tabs_->setDrawBase(false);
    tabs_->setUsesScrollButtons(false);
    tabs_->setFocusPolicy(Qt::TabFocus);
    connect(tabs_, &QTabBar::currentChanged, pages_, &QStackedWidget::setCurrentIndex);
    pages_->setSizePolicy(QSizePolicy::Expanding,
                          QSizePolicy::Ignored); // Makes way for what is below.
    pages_->setMinimumHeight(380);

    controls_->addWidget(tabs_);
    controls_->setContentsMargins(4, 0, 12, 0);
    controls_->setSpacing(16);
    setRole(header_, "header");
    header_->setLayout(controls_);
    header_->ensurePolished(); // Or the tabs would keep sizes from before the style sheet.
}

void Workspace::addPage(QStringView keyword, const QString& title, const QString& explanation,
                        QWidget* page) {
    pages_->addWidget(page);
    const int tab = tabs_->addTab(title);
    tabs_->setTabToolTip(tab, explanation);
    tabs_->setTabData(tab, keyword.toString());
}

void Workspace::addControl(QWidget* control, int stretch) {
    control != nullptr ? controls_->addWidget(control, stretch) : controls_->addStretch();
}

void Workspace::setSidebar(QLayout* settings) {
    body_ = new QWidget;
    layOutPage(body_, settings, pages_);
}

bool Workspace::showPage(QStringView keyword) {
    for (int tab = 0; tab < tabs_->count(); ++tab) {
        if (tabs_->tabData(tab).toString() == keyword) {
            tabs_->setCurrentIndex(tab);
            return true;
        }
    }
    return false;
}

} // namespace cladewise
