#include "ui/document/supporter.h"

#include "core/analysis/support/measure_support.h"
#include "core/analysis/thread_pool.h"

namespace cladewise {

Supporter::Supporter(const Document& document) : document_(document) {
    connect(&computation_, &Computation::changed, this, &Supporter::changed);
    connect(&computation_, &Computation::failed, this, &Supporter::failed);
}

void Supporter::start() {
    if (!canStart()) {
        return;
    }
    computation_.start(
        [this, asked = request()](const std::stop_token& stop, const ProgressCallback& progress) {
            return [this, found = std::make_shared<const SupportResults>(measureSupport(
                              asked, ThreadPool(0, stop), progress))] { results_ = found; };
        });
}

bool Supporter::isOutdated() const {
    return results_ && results_->request != request();
}

void Supporter::restore(const std::shared_ptr<const SupportResults>& results) {
    results_ = results;
    computation_.cancel();
}

} // namespace cladewise
