#include "studio/review/inside_tab.h"

namespace boxwright {

InsideTab::InsideTab(Document& document, const ReviewSession& session)
    : InsideView(document), session_(session) {
    connect(&session, &ReviewSession::replaced, this, [this] {
        task_.stop();
        inspector_ = std::make_shared<std::optional<Inspector>>();
        inspected_ = {};
        position_ = 0;
    });
}

void InsideTab::setImage(int position) {
    position_ = position;
    inspectIfStale();
}

void InsideTab::showEvent(QShowEvent* /*event*/) {
    inspectIfStale();
}

void InsideTab::inspectIfStale() {
    if (!isVisible() || session_.evaluation() == nullptr) {
        return;
    }
    const LabelledSet& set = session_.set();
    const ImageId id = set.images[position_].id;
    const std::vector<Object>& objects = session_.assessment().images()[position_].objects;
    if (std::exchange(inspected_, {id, objects}) == inspected_) {
        return;
    }
    const DoneImage& image = set.images[position_];
    task_.start(
        [inspector = inspector_, options = session_.options(), classes = set.classIds(), id, objects,
         file = ImageFile{image.path, image.size}](const Task::Context&) {
            if (!*inspector) {
                inspector->emplace(Project::open(options.project), options.run, classes, options.device);
            }
            Inspection inspection = (*inspector)->inspect(file, objects);
            return Insides{id, (*inspector)->modelClasses(), (*inspector)->nms(), std::move(inspection)};
        },
        [this](JobResult<Insides> result) {
            if (result.value) {
                showInsides(std::move(*result.value));
            } else {
                showMessage(result.error);
            }
        });
}

} // namespace boxwright
