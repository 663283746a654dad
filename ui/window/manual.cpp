#include "ui/window/manual.h"

#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace cladewise {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

constexpr int pageWidth = 860;

/// Does for Markdown what GitHub would: anchors at headings, and pictures that fit.
class ManualBrowser : public QTextBrowser {
public:
    ManualBrowser() {
        setOpenExternalLinks(true);
        document()->setDocumentMargin(20);
    }

    QVariant loadResource(int type, const QUrl& name) override {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource) {
            return resource;
        }
        const QImage image = QImage::fromData(resource.toByteArray());
        return image.width() > pageWidth ? image.scaledToWidth(pageWidth, Qt::SmoothTransformation)
                                         : image;
    }

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override {
        QTextBrowser::doSetSource(name, type);
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
                format.setBorder(0.5);
                format.setCellSpacing(0);
                format.setBorderBrush(palette().mid());
                format.setCellPadding(4);
                table->setFormat(format);
            }
        }
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0) {
                anchor(block);
            }
        }
        scrollToAnchor(name.fragment());
    }

private:
    static void anchor(const QTextBlock& heading) {
        static const QRegularExpression punctuation(QStringLiteral(R"([^\w -])"));
        QTextCursor cursor(heading);
        QTextBlockFormat spacing;
        spacing.setTopMargin(14);
        spacing.setBottomMargin(6);
        cursor.mergeBlockFormat(spacing);
        QTextCharFormat format;
        format.setAnchor(true);
        format.setAnchorNames({heading.text().toLower().remove(punctuation).replace(u' ', u'-')});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(format);
    }
};

QDialog* newManual(QWidget& window) {
    auto* dialog = new QDialog(&window);
    dialog->setWindowTitle(Text::tr("Manual"));
    auto* browser = new ManualBrowser;
    browser->setAccessibleName(dialog->windowTitle());
    auto* back = new QPushButton(Text::tr("Back"));
    auto* contents = new QPushButton(Text::tr("Contents"));
    auto* search = new QLineEdit;
    search->setPlaceholderText(Text::tr("Find on this page"));
    search->setAccessibleName(search->placeholderText());
    back->setAutoDefault(false);
    contents->setAutoDefault(false);
    QObject::connect(back, &QPushButton::clicked, browser, &QTextBrowser::backward);
    QObject::connect(contents, &QPushButton::clicked, browser, &QTextBrowser::home);
    QObject::connect(browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    QObject::connect(search, &QLineEdit::returnPressed, browser, [=] {
        if (!browser->find(search->text())) {
            browser->moveCursor(QTextCursor::Start);
            browser->find(search->text());
        }
    });
    browser->setSource(QStringLiteral("qrc:/docs/README.md"));

    auto* layout = new QVBoxLayout(dialog);
    layout->addLayout(row({back, contents, nullptr, search}));
    layout->addWidget(browser);
    dialog->resize(pageWidth + 90, window.height() - 40);
    return dialog;
}

} // namespace

void showManual(QWidget& window) {
    const QString name = QStringLiteral("manual");
    auto* dialog = window.findChild<QDialog*>(name, Qt::FindDirectChildrenOnly);
    dialog = dialog != nullptr ? dialog : newManual(window);
    dialog->setObjectName(name);
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
}

} // namespace cladewise
