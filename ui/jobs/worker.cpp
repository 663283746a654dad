#include "ui/jobs/worker.h"

#include "core/base/workers.h"

#include <exception>
#include <new>
#include <utility>

namespace cladewise {

Worker::Worker() {
    pool_.setMaxThreadCount(1);
}

Worker::~Worker() {
    pool_.waitForDone();
}

void Worker::run(std::function<Sequel()> task, Sequel otherwise) {
    ++unfinished_;
    pool_.start([this, task = std::move(task), sequel = std::move(otherwise)]() mutable {
        QString failure;
        try {
            sequel = task();
        } catch (const Stopped&) {
            failure.clear(); // It was asked for.
        } catch (const std::bad_alloc&) {
            failure = tr("There is not enough memory to do this.");
        } catch (const std::exception& error) {
            failure = QString::fromUtf8(error.what());
        }
        QMetaObject::invokeMethod(this, [this, sequel = std::move(sequel), failure] {
            --unfinished_;
            sequel();
            if (!failure.isEmpty()) {
                emit failed(failure);
            }
        });
    });
}

} // namespace cladewise
