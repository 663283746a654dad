#include "ui/panels/support/support_form.h"

#include "core/analysis/support/support_results.h"
#include "core/formats/matrix_file.h"
#include "core/formats/tree_sample.h"
#include "ui/panels/bindings.h"
#include "ui/panels/file_slot.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

#include <algorithm>
#include <set>

namespace cladewise {
namespace {

QStringList splitNames(const QString& text) {
    QStringList names = text.split(u',');
    std::ranges::transform(names, names.begin(),
                           [](const QString& name) { return name.trimmed(); });
    names.removeAll(QString());
    return names;
}

} // namespace

SupportForm::SupportForm(Document& document, InputFiles& files, Supporter& supporter)
    : document_(document), files_(files), supporter_(supporter), layout_(new QVBoxLayout(this)) {
    layout_->setContentsMargins({});
    layout_->setSpacing(0);
    addMatrix();
    addTrees();
    addOutgroup();
    addNotes();
    // Now that they have their options, since the files may be open already.
    std::ranges::for_each(findChildren<FileSlot*>(), &FileSlot::refresh);

    auto* example = new QPushButton(tr("Open the Support Example"));
    connect(example, &QPushButton::clicked, this, &SupportForm::exampleWanted);
    follow(document, example, [=, this] { example->setHidden(supporter_.canStart()); });
    layout_->addLayout(row({example, nullptr}));
    layout_->addStretch();
}

FileSlot* SupportForm::addSlot(FileRole role, const QString& purpose) {
    auto* slot = new FileSlot(files_, role, purpose);
    layout_->addWidget(slot);
    connect(slot, &FileSlot::fileWanted, this, &SupportForm::fileWanted);
    follow(document_, slot, [slot] { slot->refresh(); });
    return slot;
}

void SupportForm::addMatrix() {
    QFormLayout* options =
        addSlot(FileRole::Matrix,
                tr("Morphological characters or aligned DNA, in NEXUS, TNT, FASTA or PHYLIP."))
            ->options();
    QLabel* size = hintLabel();
    options->addRow(size);
    follow(document_, size, [=, this] {
        if (const auto& file = document_.project().support.request.matrix) {
            size->setText(tr("%L1 taxa and %L2 unordered characters.")
                              .arg(file->matrix.taxa.size())
                              .arg(file->matrix.characters.size()));
        }
    });
    for (const SupportMeasure measure : SupportRequest().measures) {
        options->addRow(boundCheckBox(
            document_, {titleOf(measure), explanationOf(measure),
                        [=](const Project& project) {
                            return project.support.request.measures.contains(measure);
                        },
                        [=](Project& project, bool isWanted) {
                            std::set<SupportMeasure>& measures = project.support.request.measures;
                            measures.erase(measure);
                            if (isWanted) {
                                measures.insert(measure);
                            }
                        }}));
    }
    options->addRow(
        tr("Replicates"),
        boundNumber(
            document_, {.min = 1, .max = SupportRequest::mostReplicates, .whole = true},
            memberSetting<double>(
                tr("Replicates"),
                tr("Of each bootstrap and jackknife. With 250, a share is good to about 0.03."),
                [](auto& project) -> auto& { return project.support.request.replicates; })));
    options->addRow(tr("Seed"), boundSeed(document_, [](auto& project) -> auto& {
                        return project.support.request.seed;
                    }));
}

void SupportForm::addTrees() {
    QFormLayout* options =
        addSlot(FileRole::TreeSample, tr("Optional. A bootstrap or posterior sample from another "
                                         "program, or one tree with its support values."))
            ->options();
    QLabel* count = hintLabel();
    options->addRow(count);
    options->addRow(
        tr("Burn-in"),
        boundNumber(document_, {.min = 0, .max = SupportRequest::mostBurnIn},
                    memberSetting<double>(
                        tr("Burn-in"),
                        tr("The share of the trees to leave out, from the start. 0.25 is usual for "
                           "MCMC, and 0 for a bootstrap."),
                        [](auto& project) -> auto& { return project.support.request.burnIn; })));
    follow(document_, count, [=, this] {
        const auto& trees = document_.project().support.request.trees;
        count->setText(trees ? tr("%Ln tree(s).", nullptr, static_cast<int>(trees->treeCount))
                             : QString());
    });
}

void SupportForm::addOutgroup() {
    QLineEdit* names = boundText(
        document_, {tr("Outgroup"),
                    tr("The taxa on which the trees are rooted, with commas between them. It "
                       "changes no value."),
                    [](const Project& project) { return project.support.outgroup.join(u", "); },
                    [](Project& project, const QString& text) {
                        project.support.outgroup = splitNames(text);
                    }});
    names->setPlaceholderText(tr("The first taxon"));
    QComboBox* add =
        boundChoice(document_, {tr("Add to the outgroup"), tr("Add to the outgroup"),
                                [this](const Project& /*project*/) {
                                    return Choices{supporter_.results() ? supporter_.results()->taxa
                                                                        : QStringList()};
                                },
                                [](Project& project, const Choices& taxa) {
                                    project.support.outgroup << taxa.entries[taxa.current];
                                    project.support.outgroup.removeDuplicates();
                                }});
    add->setPlaceholderText(tr("Add…"));
    add->setMinimumContentsLength(6);
    add->setStyleSheet(QStringLiteral("QAbstractItemView { min-width: 16em; }"));
    follow(supporter_, add, [=, this] {
        add->clear();
        add->addItems(supporter_.results() ? supporter_.results()->taxa : QStringList());
        add->setVisible(supporter_.results() != nullptr);
    });
    layout_->addSpacing(10);
    layout_->addLayout(row({new QLabel(tr("Outgroup")), names, add}));
}

void SupportForm::addNotes() {
    QLabel* found = textLabel();
    QLabel* cautions = textLabel({}, "caution");
    for (QLabel* label : {found, cautions}) {
        layout_->addSpacing(10);
        layout_->addWidget(label);
    }
    const auto refresh = [=, this] {
        const SupportSettings& settings = document_.project().support;
        const auto& results = supporter_.results();
        QStringList sentences = results ? describe(*results) : QStringList();
        QStringList notes =
            settings.request.matrix ? settings.request.matrix->notes : QStringList();
        notes << (settings.request.trees ? settings.request.trees->notes : QStringList());
        if (results && results->agreement && !results->agreement->hasConverged()) {
            notes.prepend(sentences.takeLast());
        }
        for (const QString& name : settings.outgroup) {
            if (results && results->taxaNamed({name}).size() == 0) {
                notes << tr("The outgroup “%1” is not among the taxa.").arg(name);
            }
        }
        found->setText(sentences.join(u"\n\n"));
        cautions->setText(notes.join(u"\n\n"));
    };
    follow(document_, this, refresh);
    follow(supporter_, this, refresh);
}

} // namespace cladewise
