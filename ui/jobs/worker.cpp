#include "ui/jobs/worker.h"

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

void Worker::run(std::function<Sequel()> task) {
    ++unfinished_;
    pool_.start([this, task = std::move(task)] {
        Sequel sequel;
        try {
            sequel = task();
        } catch (const std::bad_alloc&) {
            sequel = [this] { emit failed(tr("There is not enough memory to do this.")); };
        } catch (const std::exception& error) {
            sequel = [this, message = QString::fromUtf8(error.what())] { emit failed(message); };
        }
        QMetaObject::invokeMethod(this, [this, sequel = std::move(sequel)] {
            --unfinished_;
            sequel();
        });
    });
}

} // namespace cladewise
