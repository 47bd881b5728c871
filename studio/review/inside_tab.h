#pragma once

#include "core/jobs/review/inspect_job.h"
#include "studio/inside/inside_view.h"
#include "studio/review/review_session.h"

namespace boxwright {

/// Runs the session's model on one of its images, in the background, and shows what goes on inside.
class InsideTab : public InsideView {
    Q_OBJECT

public:
    InsideTab(Document& document, const ReviewSession& session);

    /// By its position in the session.
    void setImage(int position);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void inspectIfStale();

    const ReviewSession& session_;
    int position_ = 0;
    std::pair<ImageId, std::vector<Object>> inspected_;
    /// Loaded and used on the inference thread only.
    std::shared_ptr<std::optional<Inspector>> inspector_;
    Task task_{Lane::Inference};
};

} // namespace boxwright
