#pragma once

#include "ui/document/document.h"
#include "ui/jobs/computation.h"

namespace cladewise {

struct SupportResults;

/// Measures clade support for a document, when asked, and holds the results.
class Supporter : public QObject {
    Q_OBJECT

public:
    explicit Supporter(const Document& document);

    bool canStart() const { return request().matrix || request().trees; }
    void start();
    Computation& computation() { return computation_; }

    /// Null while there are none, and the same pointer until they change.
    const std::shared_ptr<const SupportResults>& results() const { return results_; }
    bool isOutdated() const;
    /// For another project: cancels the task, and takes `results`, which may be null.
    void restore(const std::shared_ptr<const SupportResults>& results);

signals:
    /// The task began or ended.
    void changed();
    void failed(const QString& message);

private:
    const SupportRequest& request() const { return document_.project().support.request; }

    const Document& document_;
    std::shared_ptr<const SupportResults> results_;
    Computation computation_;
};

} // namespace cladewise
