#include "ui/jobs/computation.h"

#include <atomic>
#include <utility>

namespace cladewise {

struct Computation::Attempt {
    std::stop_source stop;
    std::atomic<double> fraction = 0;
};

Computation::Computation() {
    connect(&worker_, &Worker::failed, this, &Computation::failed);
}

Computation::~Computation() {
    abandon();
}

void Computation::start(Task task) {
    abandon();
    attempt_ = std::make_shared<Attempt>();
    const auto finish = [this, attempt = attempt_](const Worker::Sequel& sequel) {
        if (attempt == attempt_) {
            attempt_.reset();
            sequel();
            emit changed();
        }
    };
    worker_.run(
        [finish, attempt = attempt_, task = std::move(task)]() -> Worker::Sequel {
            const auto report = [&](double fraction) { attempt->fraction = fraction; };
            return [finish, sequel = task(attempt->stop.get_token(), report)] { finish(sequel); };
        },
        [finish] { finish([] {}); });
    emit changed();
}

void Computation::cancel() {
    abandon();
    emit changed();
}

double Computation::fraction() const {
    return attempt_ ? attempt_->fraction.load() : 0;
}

void Computation::abandon() {
    if (attempt_) {
        std::exchange(attempt_, nullptr)->stop.request_stop();
    }
}

} // namespace cladewise
