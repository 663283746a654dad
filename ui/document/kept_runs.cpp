#include "ui/document/kept_runs.h"

#include "ui/document/exchange.h"
#include "ui/figures/style.h"

#include <algorithm>

namespace cladewise {

std::size_t KeptRuns::count() const {
    return static_cast<std::size_t>(std::ranges::count(runs_, false, &KeptRun::isRemoved));
}

bool KeptRuns::holds(const std::shared_ptr<const Marginals>& marginals) const {
    return std::ranges::any_of(runs_, [&](const KeptRun& run) {
        return !run.isRemoved && run.overlay.marginals == marginals;
    });
}

std::vector<Overlay> KeptRuns::overlays() const {
    std::vector<Overlay> shown;
    for (const KeptRun& run : runs_) {
        if (run.isShown && !run.isRemoved) {
            shown.push_back(run.overlay);
        }
    }
    return shown;
}

void KeptRuns::keep(std::shared_ptr<const Marginals> marginals, const QString& description) {
    const QColor leastUsed =
        std::ranges::min(style::keptRunColours, {}, [this](const QColor& colour) {
            return std::ranges::count_if(runs_, [&](const KeptRun& run) {
                return !run.isRemoved && run.overlay.colour == colour;
            });
        });
    runs_.push_back(
        {{tr("Run %1").arg(runs_.size() + 1), leastUsed, std::move(marginals)}, description});
    emit changed();
}

void KeptRuns::rename(std::size_t index, const QString& name) {
    if (name != runs_.at(index).overlay.name) {
        change(tr("Rename %1"), index, [&](KeptRun& run) { run.overlay.name = name; });
    }
}

void KeptRuns::setShown(std::size_t index, bool shown) {
    change(shown ? tr("Show %1") : tr("Hide %1"), index,
           [=](KeptRun& run) { run.isShown = shown; });
}

void KeptRuns::remove(std::size_t index) {
    change(tr("Remove %1"), index, [](KeptRun& run) { run.isRemoved = true; });
}

void KeptRuns::change(const QString& name, std::size_t index,
                      const std::function<void(KeptRun&)>& edit) {
    const KeptRun& before = runs_.at(index);
    KeptRun after = before;
    edit(after);
    history_.push(new Exchange<KeptRun>(name.arg(before.overlay.name), before, after,
                                        [this, index](const KeptRun& run) {
                                            runs_[index] = run;
                                            emit changed();
                                        }));
}

} // namespace cladewise
